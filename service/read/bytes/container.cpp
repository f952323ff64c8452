#include "read/bytes/container.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <unistd.h>

#include "read/bytes/compression.hpp"
#include "read/input_error.hpp"

namespace redherring {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 17;
constexpr std::size_t magic_bytes = 16;
constexpr int max_rewinds = 3;
constexpr std::string_view zip_magic = "PK\3\4";

}  // namespace

void Container::Closer::operator()(archive* reader) const {
  archive_read_free(reader);
}

Container::Container(int descriptor)
    : descriptor_(descriptor),
      is_seekable_(lseek(descriptor, 0, SEEK_CUR) == 0),
      block_(is_seekable_ ? magic_bytes : block_bytes) {
  peeked_ = read_block(magic_bytes);
  if (peeked_.empty()) throw EmptyInput();
  compression_ = compression_of(peeked_);
  if (!is_seekable_ && peeked_.starts_with(zip_magic)) {
    copy_ = temporary_file();
    for (; !peeked_.empty(); peeked_ = read_block(block_bytes)) {
      stored_bytes_ += std::ssize(peeked_);
      check_expansion(stored_bytes_, stored_bytes_);
      append(copy_, peeked_);
    }
    descriptor_ = fileno(copy_.get());
    is_seekable_ = true;
  }
  if (is_seekable_) stored_bytes_ = lseek(descriptor_, 0, SEEK_END);
  check_expansion(stored_bytes_, stored_bytes_);

  const bool is_zip = copy_ || peeked_.starts_with(zip_magic);
  open();
  if (!next_member() && !is_zip) throw InputError("it is empty");
  is_archive_ = archive_format(reader_.get()) != ARCHIVE_FORMAT_RAW;
  if (is_zip && !is_archive_) throw InputError("the zip archive is damaged or cut short");
  if (is_archive_ && !is_seekable_)
    throw InputError("a tar archive cannot be read from a pipe; name the file");

  if (members_opened_ > 0) members_.push_back(current_path_);
  while (is_archive_ && !members_.empty() && next_member()) {
    if (members_.size() == max_archive_members) {
      throw InputError(fmt::format("the archive holds more than {} files", max_archive_members));
    }
    members_.push_back(current_path_);
  }
  if (is_archive_) open();
}

std::string_view Container::read_block(std::size_t wanted) {
  std::size_t size = 0;
  for (ssize_t more = 1; more > 0 && size < wanted; size += static_cast<std::size_t>(more)) {
    more = ::read(descriptor_, &block_[size], wanted - size);
    if (more < 0) throw InputError(std::generic_category().message(errno));
  }
  return {block_.data(), size};
}

void Container::open() {
  reader_.reset(archive_read_new());
  members_opened_ = 0;
  declared_bytes_ = 0;
  // Left to itself, libarchive unpacks layer after layer, and the inner ones escape every limit.
  if (compression_ != ARCHIVE_FILTER_NONE &&
      archive_read_append_filter(reader_.get(), compression_) != ARCHIVE_OK)
    fail();
  archive_read_support_format_zip_seekable(reader_.get());
  archive_read_support_format_tar(reader_.get());
  archive_read_support_format_raw(reader_.get());

  if (is_seekable_) {
    lseek(descriptor_, 0, SEEK_SET);
    if (archive_read_open_fd(reader_.get(), descriptor_, block_bytes) != ARCHIVE_OK) fail();
    return;
  }
  const auto read_pipe = [](archive* reader, void* data, const void** bytes) -> la_ssize_t {
    auto& self = *static_cast<Container*>(data);
    *bytes = self.block_.data();
    if (!self.peeked_.empty()) return static_cast<la_ssize_t>(std::exchange(self.peeked_, {}).size());
    const ssize_t size = ::read(self.descriptor_, self.block_.data(), self.block_.size());
    if (size < 0) archive_set_error(reader, errno, "the pipe broke");
    return size;
  };
  if (archive_read_open(reader_.get(), this, nullptr, read_pipe, nullptr) != ARCHIVE_OK) fail();
}

bool Container::next_member() {
  archive_entry* entry = nullptr;
  do {
    const int status = archive_read_next_header(reader_.get(), &entry);
    if (status == ARCHIVE_EOF) return false;
    if (status < ARCHIVE_WARN) fail();
    // Even to pass over a member, a compressed archive has to expand it.
    constexpr std::int64_t header_bytes = 512;
    declared_bytes_ +=
        header_bytes + std::clamp<std::int64_t>(archive_entry_size(entry), 0, std::int64_t{1} << 60);
    check_expansion(declared_bytes_, stored_bytes_);
  } while (archive_entry_filetype(entry) != AE_IFREG);

  ++members_opened_;
  const char* path = archive_entry_pathname(entry);
  current_path_ = path != nullptr ? path : fmt::format("file {}", members_opened_);
  return true;
}

void Container::read(std::size_t member, const ByteSink& sink) {
  if (is_archive_) {
    if (!unpacked_ && members_opened_ > member && ++rewinds_ > max_rewinds) unpack();
    if (unpacked_) return read_unpacked(extents_.at(member), sink);
    if (members_opened_ > member) open();
    while (members_opened_ <= member) {
      if (!next_member()) throw InputError("the archive changed while it was read");
    }
  }
  read_current(sink);
}

void Container::unpack() {
  File file = temporary_file();
  std::vector<Extent> extents(members_.size());
  std::int64_t offset = 0;
  expanded_bytes_ = 0;
  open();
  for (Extent& extent : extents) {
    extent.offset = offset;
    try {
      if (!next_member()) throw InputError("the archive changed while it was read");
      read_current([&](std::string_view bytes) {
        append(file, bytes);
        offset += std::ssize(bytes);
      });
    } catch (const InputError& error) {
      extent.error = error.what();
    }
    extent.size = offset - extent.offset;
  }
  unpacked_ = std::move(file);
  extents_ = std::move(extents);
  descriptor_ = fileno(unpacked_.get());
  block_.resize(block_bytes);
}

void Container::read_unpacked(const Extent& extent, const ByteSink& sink) {
  if (!extent.error.empty()) throw InputError(extent.error);
  lseek(descriptor_, extent.offset, SEEK_SET);
  for (std::int64_t left = extent.size; left > 0; left -= std::int64_t{block_bytes})
    sink(read_block(std::min(static_cast<std::size_t>(left), block_bytes)));
}

void Container::read_current(const ByteSink& sink) {
  const void* bytes = nullptr;
  std::size_t size = 0;
  la_int64_t offset = 0;
  for (int status = 0;
       (status = archive_read_data_block(reader_.get(), &bytes, &size, &offset)) != ARCHIVE_EOF;) {
    if (status != ARCHIVE_OK) fail();
    expanded_bytes_ += static_cast<std::int64_t>(size);
    check_expansion(expanded_bytes_, is_archive_ ? stored_bytes_ : archive_filter_bytes(reader_.get(), -1));
    const std::string_view block(static_cast<const char*>(bytes), size);
    if (offset == 0 && (compression_of(block) != ARCHIVE_FILTER_NONE || block.starts_with(zip_magic)))
      throw InputError("it is packed twice; unpack the outer layer first");
    sink(block);
  }
}

void Container::fail() const {
  const char* reason = archive_error_string(reader_.get());
  throw InputError(fmt::format("it is damaged or cut short ({})", reason != nullptr ? reason : "no detail"));
}

}  // namespace redherring
