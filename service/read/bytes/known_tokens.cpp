#include "read/bytes/known_tokens.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "needles/pattern_list.hpp"

namespace redherring {
namespace {

/// One of the words, between two patterns.
WordedPattern token(Words words, std::string_view after, std::string_view before = R"(\b)") {
  std::string any_word;
  for (const std::string_view word : words) any_word += (any_word.empty() ? "" : "|") + RE2::QuoteMeta(word);
  return {std::move(words), std::string(before).append("(?:" + any_word + ')').append(after)};
}

std::vector<WordedPattern> token_patterns() {
  return {
      // Forges and CI systems
      token({"ghp_", "gho_", "ghu_", "ghs_", "ghr_"}, R"([\w.-]{16,})", ""),
      token({"github_pat_"}, R"(\w{20,})", ""),
      token({"glpat-"}, R"([\w-]{16,}(?:\.\w\w\.?\w{7,9})?)", ""),
      token({"glcbt-", "gldt-", "glffct-", "glft-", "glimt-", "glagent-", "gloas-", "glptt-", "glrt-",
             "glrtr-", "glsoat-", "glwt-"},
            R"([\w.-]{20,})"),
      token({"GR1348941"}, R"([\w-]{20,})"),
      token({"ATATT3", "ATBB", "CCIPAT_", "bkua_", "sgp_", "sqa_", "sqp_", "squ_", "whsec_"},
            R"([\w=+/-]{28,})"),
      token({"API-"}, R"([A-Z0-9]{26,}\b)"),
      // Registries of packages and images
      token({"npm_", "hf_", "api_org_", "rubygems_", "CLOJARS_", "pfx_"}, "[A-Za-z0-9]{30,}"),
      token({"pypi-", "sk-"}, R"([\w-]{32,})"),
      token({"dckr_oat_", "dckr_pat_"}, R"([\w-]{20,})"),
      token({"AKCp", "cmVmd"}, "[A-Za-z0-9]{59,}"),
      token({"nvapi-"}, R"([\w-]{40,})"),
      // Clouds and vaults
      token({"AKIA", "ASIA", "ABIA", "ACCA"}, R"([A-Z0-9]{16}\b)"),
      token({"A3T"}, R"([A-Z0-9]{17}\b)"),
      token({"ABSK"}, "[A-Za-z0-9+/=]{100,}"),
      token({"LTAI"}, R"([A-Za-z0-9]{20}\b)"),
      token({"AIza"}, R"([\w-]{30,})"),
      token({"ya29."}, R"([\w.-]{30,})"),
      token({"GOCSPX-"}, R"([\w-]{24,})"),
      token({"Q~"}, R"([\w~.-]{31,})", R"([\w~.]{3}\d)"),
      token({"doo_v1_", "dop_v1_", "dor_v1_"}, "[a-f0-9]{64}"),
      token({"dapi"}, "[a-f0-9]{32}"),
      token({"HRKU-"}, R"([\w-]{36,})"),
      token({"fo1_", "fm1a_", "fm1r_", "fm2_"}, R"([\w+/=-]{43,})"),
      token({"hvb.", "hvs."}, R"([\w-]{24,})"),
      token({".atlasv1."}, R"([\w=-]{60,})", R"(\w{14})"),
      token({"sha256~"}, R"([\w-]{43,})"),
      token({"pul-"}, "[a-f0-9]{40}"),
      token({"dp.pt.", "dp.st."}, R"([\w.]{40,})"),
      token({"ops_eyJ"}, R"([\w+/=]{100,})"),
      token({"AGE-SECRET-KEY-1"}, "[A-Z0-9]{58}", ""),
      token({"pscale_"}, R"((?:tkn|oauth|pw)_[\w=.-]{32,})"),
      // Chat, mail, monitoring and other services
      token({"xox"}, R"([a-z](?:\.xox[a-z])?-[\w-]{10,})"),
      token({"xapp-"}, R"(\d-[\w-]{20,})"),
      token({"SG."}, R"([\w-]{22}\.[\w-]{43})"),
      token({"xkeysib-"}, R"([\w-]{64,})"),
      token({"glc_", "glsa_"}, R"([\w+/=]{32,})"),
      token({"eyJrIjoi"}, R"([\w=]{60,})"),
      token({"sntrys_", "sntryu_"}, R"([\w+/=]{60,})"),
      token({"dt0c01."}, R"(\w{24}\.\w{64})"),
      token({"NRAK-"}, R"(\w{27})"),
      token({"lin_api_", "ntn_", "pnu_", "rdme_", "shpat_", "shpca_", "shppa_", "shpss_"},
            "[A-Za-z0-9]{32,}"),
      token({"PMAK-", "pplx-"}, "[A-Za-z0-9-]{48,}"),
      token({"k_live_", "k_test_", "k_prod_"}, "[A-Za-z0-9]{20,}", R"(\b[rs])"),
      token({"SK"}, R"([0-9a-f]{32}\b)"),
      token({":AA"}, R"([\w-]{32,})", R"(\d{8,10})"),
      // Any service's
      token({"eyJ"}, R"([\w-]{8,}\.[\w-]{8,}\.[\w-]*)"),
      token({"-----BEGIN "}, "[A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----.*", ""),
      // A line of such a key
      token({""}, R"([A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?\s*$)", R"(^\s*)"),
  };
}

}  // namespace

std::string without_tokens(std::string_view text) {
  static const PatternList patterns(token_patterns());
  // One may stand in another, so all are found before any is masked.
  std::vector<std::pair<const char*, const char*>> tokens;
  for (const std::size_t index : patterns.possible_in(text)) {
    re2::StringPiece found(text.data(), 0);
    while (patterns[index].Match(text, static_cast<std::size_t>(found.end() - text.data()), text.size(),
                                 RE2::UNANCHORED, &found, 1))
      tokens.emplace_back(found.begin(), found.end());
  }
  std::ranges::sort(tokens);
  std::string masked;
  const char* copied = text.begin();
  for (const auto& [begin, end] : tokens) {
    if (begin >= copied) masked.append(copied, begin) += secret_mask;
    copied = std::max(copied, end);
  }
  return masked.append(copied, text.end());
}

}  // namespace redherring
