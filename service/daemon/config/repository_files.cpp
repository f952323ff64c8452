#include "daemon/config/repository_files.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <re2/re2.h>

#include "catalog/catalog.hpp"
#include "config/file_error.hpp"
#include "config/repository_settings.hpp"
#include "read/bytes/clean.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::size_t max_files = 50;
constexpr std::size_t max_folders = 10;
constexpr std::int64_t max_bytes = 256 << 10;
constexpr std::size_t max_settings_bytes = 64 << 10;

std::vector<TextFile> fetch_settings(Forge& forge, const Repository& repository, std::string& rejected) {
  for (const std::string& path : places_of(repository_settings_path, repository.forge)) {
    const std::optional<TextFile> file = forge.get_file(repository, path, "");
    if (!file) continue;
    rejected = file->text;
    if (file->text.size() > max_settings_bytes)
      throw std::runtime_error(path + ": it may hold at most 64 KiB");
    parse_repository_settings(*file);
    rejected.clear();
    return {{std::string(repository_settings_path), file->text}};
  }
  return {};
}

[[noreturn]] void refuse_signatures(const std::string& folder) {
  throw std::runtime_error(fmt::format("{}: it may hold at most {} files in {} folders, and {} KiB", folder,
                                       max_files, max_folders, max_bytes >> 10));
}

std::vector<FolderEntry> list_signature_files(Forge& forge, const Repository& repository,
                                              const std::string& folder) {
  std::vector<FolderEntry> files;
  std::int64_t bytes = 0;
  std::vector<std::string> folders{folder};
  for (std::size_t next = 0; next < folders.size(); ++next) {
    for (const FolderEntry& entry : forge.list_folder(repository, folders[next])) {
      if (entry.is_folder) {
        folders.push_back(entry.path);
      } else if (is_signature_file(entry.path)) {
        files.push_back(entry);
        bytes += entry.bytes;
      }
    }
    if (files.size() > max_files || folders.size() > max_folders || bytes > max_bytes)
      refuse_signatures(folder);
  }
  std::ranges::sort(files, {}, &FolderEntry::path);
  return files;
}

std::vector<TextFile> fetch_signatures(Forge& forge, const Repository& repository,
                                       const CheckSignatures& check, FileCache& cache) {
  std::vector<TextFile> files;
  FileCache present;
  std::string folder;
  std::vector<FolderEntry> entries;
  for (const std::string& place : places_of(repository_signatures_path, repository.forge)) {
    if (entries.empty()) entries = list_signature_files(forge, repository, folder = place);
  }
  std::int64_t bytes = 0;
  for (const FolderEntry& entry : entries) {
    const auto cached = entry.sha.empty() ? cache.end() : cache.find(entry.sha);
    const std::string text = cached != cache.end()
                                 ? cached->second
                                 : forge.get_file(repository, entry.path, "").value_or(RemoteFile{}).text;
    // Not every forge lists the sizes.
    bytes += std::ssize(text);
    if (bytes > max_bytes) refuse_signatures(folder);
    files.push_back({entry.path, present[entry.sha] = text});
  }
  cache = std::move(present);
  for (TextFile& file : files) file.name.replace(0, folder.size(), repository_signatures_path);
  try {
    if (!files.empty()) check(files);
  } catch (const FileError& error) {
    // The files are stored under one name wherever they were found, but a message must name the real one.
    std::string message = error.what();
    RE2::GlobalReplace(&message, RE2::QuoteMeta(std::string(repository_signatures_path)), folder);
    throw std::runtime_error(message);
  }
  return files;
}

}  // namespace

RepositoryFiles fetch_repository_files(Forge& forge, const Repository& repository,
                                       const CheckSignatures& check, FileCache& cache) {
  RepositoryFiles files;
  const auto attempt = [&](std::optional<std::vector<TextFile>>& part, const auto& fetch) {
    try {
      part = fetch();
    } catch (const std::runtime_error& error) {
      const auto* refusal = dynamic_cast<const ForgeError*>(&error);
      if (refusal != nullptr && refusal->is_transient()) throw;
      if (!files.error.empty()) return;
      files.error = shorten(clean(error.what()), 500);
      if (refusal != nullptr)
        files.error += "; grant the token or the App read access to the repository's contents";
    }
  };
  attempt(files.settings, [&] { return fetch_settings(forge, repository, files.rejected_settings); });
  attempt(files.signatures, [&] { return fetch_signatures(forge, repository, check, cache); });
  return files;
}

}  // namespace redherring
