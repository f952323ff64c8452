#include "forge/gitlab/webhook.hpp"

#include <fmt/format.h>

#include "forge/http/payloads.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

bool is_signed(std::string_view secret, std::string_view body, const GitLabProof& proof, Time now) {
  constexpr std::string_view prefix = "whsec_";
  constexpr std::int64_t tolerated_seconds = 300;
  const std::string key = secret.starts_with(prefix) ? from_base64(secret.substr(prefix.size())) : "";
  const std::int64_t sent = parse_integer(proof.timestamp).value_or(0);
  const std::int64_t seconds = now.time_since_epoch() / std::chrono::seconds(1);
  if (key.empty() || sent < seconds - tolerated_seconds || sent > seconds + tolerated_seconds) return false;

  const std::string expected =
      hmac_sha256(key, fmt::format("{}.{}.", proof.id, proof.timestamp).append(body));
  return std::ranges::any_of(split(proof.signatures, ' '), [&](std::string_view signature) {
    if (!signature.starts_with("v1,")) return false;
    const std::string bytes = from_base64(signature.substr(3));
    const std::vector<unsigned char> digest(bytes.begin(), bytes.end());
    return secrets_equal(fmt::format("{:02x}", fmt::join(digest, "")), expected);
  });
}

/// What it names, or null.
Json subject_of_hook(const Json& hook) {
  const std::string kind = text_at(hook, "object_kind");
  const Json& attributes = member(hook, "object_attributes");
  if (kind == "pipeline") return {{"pipeline", required_integer(attributes, "id")}};
  if (kind == "merge_request") return {{"merge_request", required_integer(attributes, "iid")}};
  if (kind != "build") return {};
  const std::string status = text_at(hook, "build_status");
  const bool has_ended = status == "success" || status == "failed" || status == "canceled";
  return has_ended ? Json{{"pipeline", required_integer(hook, "pipeline_id")}} : Json();
}

}  // namespace

bool is_from_gitlab(std::string_view secret, std::string_view body, const GitLabProof& proof, Time now) {
  return !secret.empty() && (secrets_equal(proof.token, secret) || is_signed(secret, body, proof, now));
}

std::optional<CondensedHook> condense_gitlab_hook(std::string_view json) {
  static const Json members = Json::parse(R"({
    "object_kind": 0, "object_attributes": {"id": 0, "iid": 0}, "build_status": 0, "pipeline_id": 0,
    "project_id": 0, "project": {"id": 0, "path_with_namespace": 0}})");
  return read_payload(json, members, [](const Json& hook) -> std::optional<CondensedHook> {
    Json subject = subject_of_hook(hook);
    if (subject.is_null()) return std::nullopt;
    const Json& project = member(hook, "project");
    const std::int64_t id =
        hook.contains("project_id") ? required_integer(hook, "project_id") : required_integer(project, "id");
    subject["project"] = id;
    return CondensedHook{
        {.forge_id = id, .name = text_at(project, "path_with_namespace"), .forge = ForgeKind::gitlab},
        to_text(subject)};
  });
}

Delivery parse_gitlab_delivery(std::string_view payload) {
  static const Json members = Json::parse(R"({"project": 0, "pipeline": 0, "merge_request": 0})");
  return read_payload(payload, members, [](const Json& subject) {
    Delivery delivery{
        .repository = {.forge_id = required_integer(subject, "project"), .forge = ForgeKind::gitlab}};
    if (const auto pipeline = integer_at(subject, "pipeline")) {
      delivery.event = RunNamed{*pipeline};
    } else {
      delivery.event = PullRequestNamed{required_integer(subject, "merge_request")};
    }
    return delivery;
  });
}

}  // namespace redherring
