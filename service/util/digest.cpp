#include "util/digest.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include "util/handle.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using Digest = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

template <std::size_t size>
std::string hex(const std::array<unsigned char, size>& bytes) {
  std::string text(2 * size + 1, '\0');
  OPENSSL_buf2hexstr_ex(text.data(), text.size(), nullptr, bytes.data(), size, '\0');
  text.pop_back();
  return to_lower(text);
}

void require(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL failed; check its configuration");
}

}  // namespace

std::string sha256(std::string_view data) {
  // Looking it up takes longer than hashing a line.
  static const Handle<EVP_MD, EVP_MD_free> method(EVP_MD_fetch(nullptr, "SHA256", nullptr));
  Digest digest{};
  require(EVP_Digest(data.data(), data.size(), digest.data(), nullptr, method.get(), nullptr) == 1);
  return hex(digest);
}

std::string hmac_sha256(std::string_view key, std::string_view data) {
  Digest digest{};
  require(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()),
               reinterpret_cast<const unsigned char*>(data.data()), data.size(), digest.data(),
               nullptr) != nullptr);
  return hex(digest);
}

bool secrets_equal(std::string_view left, std::string_view right) {
  // Hashing first hides the length too.
  const std::string left_digest = sha256(left);
  return CRYPTO_memcmp(left_digest.data(), sha256(right).data(), left_digest.size()) == 0;
}

std::string base64(std::string_view bytes) {
  std::string text(bytes.size() * 4 / 3 + 5, '\0');
  text.resize(static_cast<std::size_t>(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                                                       reinterpret_cast<const unsigned char*>(bytes.data()),
                                                       static_cast<int>(bytes.size()))));
  return text;
}

std::string base64_url(std::string_view bytes) {
  std::string text = base64(bytes);
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  std::erase(text, '=');
  return text;
}

std::string from_base64(std::string_view text) {
  const Handle<EVP_ENCODE_CTX, EVP_ENCODE_CTX_free> context(EVP_ENCODE_CTX_new());
  EVP_DecodeInit(context.get());
  std::string bytes(text.size(), '\0');
  int size = 0;
  const int status =
      EVP_DecodeUpdate(context.get(), reinterpret_cast<unsigned char*>(bytes.data()), &size,
                       reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
  bytes.resize(status < 0 ? 0 : static_cast<std::size_t>(size));
  return bytes;
}

std::string random_id() {
  std::array<unsigned char, 16> bytes{};
  require(RAND_bytes(bytes.data(), bytes.size()) == 1);
  return hex(bytes);
}

}  // namespace redherring
