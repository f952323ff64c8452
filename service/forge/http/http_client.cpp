#include "forge/http/http_client.hpp"

#include <cstdlib>
#include <exception>

#include <curl/curl.h>

#include "util/handle.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr long connect_seconds = 15;
constexpr long stalled_seconds = 30;
constexpr long call_seconds = 60;
constexpr long download_seconds = 600;
constexpr std::size_t max_reply_bytes = std::size_t{64} << 20;

struct Transfer {
  CURL* curl;
  const HttpCall& call;
  HttpReply reply;
  std::exception_ptr error;
};

int status_of(CURL* curl) {
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  return static_cast<int>(status);
}

std::size_t on_body(char* bytes, std::size_t /*one*/, std::size_t size, void* data) {
  auto& transfer = *static_cast<Transfer*>(data);
  try {
    if (transfer.call.sink && status_of(transfer.curl) / 100 == 2) {
      transfer.call.sink({bytes, size});
    } else if (transfer.reply.body.append(bytes, size).size() > max_reply_bytes) {
      throw NetworkError("the reply is larger than 64 MiB");
    }
    return size;
  } catch (const std::exception&) {
    transfer.error = std::current_exception();
    return 0;
  }
}

int on_progress(void* stop, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                curl_off_t /*sent*/) {
  return static_cast<std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

/// libcurl, unlike OpenSSL and the curl command, reads no variable for its certificates.
void set_from_variable(CURL* curl, CURLoption option, const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  if (value != nullptr && *value != '\0') curl_easy_setopt(curl, option, value);
}

}  // namespace

std::string HttpReply::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found != headers.end() ? found->second : "";
}

HttpClient::HttpClient(std::stop_token stop) : stop_(std::move(stop)) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  curl_ = {started == CURLE_OK ? curl_easy_init() : nullptr, curl_easy_cleanup};
  if (!curl_) throw NetworkError("libcurl could not start");
}

HttpReply HttpClient::send(const HttpCall& call) {
  CURL* curl = curl_.get();
  Handle<curl_slist, curl_slist_free_all> headers(curl_slist_append(nullptr, "Expect:"));
  for (const std::string& header : call.headers)
    headers.reset(curl_slist_append(headers.release(), header.c_str()));
  Transfer transfer{.curl = curl, .call = call};

  curl_easy_reset(curl);
  curl_easy_setopt(curl, CURLOPT_URL, call.url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, call.method.c_str());
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "redherring/" REDHERRING_VERSION);
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  if (call.method != "GET") curl_easy_setopt(curl, CURLOPT_POSTFIELDS, call.body.c_str());
  if (call.method == "POST") {
    // libcurl silently repeats a request whose reused connection dies, which would post twice.
    curl_easy_setopt(curl, CURLOPT_FRESH_CONNECT, 1L);
  }
  set_from_variable(curl, CURLOPT_CAINFO, "SSL_CERT_FILE");
  set_from_variable(curl, CURLOPT_CAPATH, "SSL_CERT_DIR");
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, stalled_seconds);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, call.sink ? download_seconds : call_seconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_body);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, on_progress);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &stop_);

  const CURLcode result = curl_easy_perform(curl);
  if (transfer.error) std::rethrow_exception(transfer.error);
  if (result == CURLE_SSL_CACERT_BADFILE || result == CURLE_PEER_FAILED_VERIFICATION) {
    throw NetworkError(std::string(curl_easy_strerror(result)) +
                       "; SSL_CERT_FILE can name the certificates to trust");
  }
  if (result != CURLE_OK) throw NetworkError(curl_easy_strerror(result));

  HttpReply& reply = transfer.reply;
  reply.status = status_of(curl);
  for (curl_header* header = nullptr;
       (header = curl_easy_nextheader(curl, CURLH_HEADER, -1, header)) != nullptr;) {
    reply.headers[to_lower(header->name)] = header->value;
  }
  const char* redirect = nullptr;
  curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect);
  if (redirect != nullptr) reply.redirect_url = redirect;
  return std::move(reply);
}

std::string url_encode(std::string_view text) {
  if (text.empty()) return {};
  const Handle<char, curl_free> encoded(
      curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())));
  if (!encoded) throw std::bad_alloc();
  return encoded.get();
}

}  // namespace redherring
