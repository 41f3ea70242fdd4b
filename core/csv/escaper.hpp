#pragma once

#include <cstddef>
#include <string_view>

#include "csv/writer.hpp"

namespace tw {

/// Writes text as a cell, with an apostrophe and quotes as it needs them.
class Escaper {
 public:
  Escaper(const WriteOptions& options, bool isOnlyColumn)
      : delimiter_(options.delimiter), escapesFormulas_(options.escapeFormulas), isOnlyColumn_(isOnlyColumn) {}

  /// `out` has room for `roomFor(text)` bytes, and 16 bytes after `text` are there to load. Returns the end.
  char* write(char* out, std::string_view text) const;
  /// The same for any text.
  char* writeUnpadded(char* out, std::string_view text) const;

  /// A text with plain ends and no separators stands for itself.
  bool mayHaveSeparators(std::string_view text) const;
  static bool hasPlainEnds(std::string_view text) {
    const auto isPlain = [](unsigned char byte) { return byte > '-' && byte != '=' && byte != '@'; };
    return isPlain(text.front()) && static_cast<unsigned char>(text.back()) > '\'';
  }

  static std::size_t roomFor(std::string_view text) { return 2 * text.size() + 19; }

 private:
  char delimiter_;
  bool escapesFormulas_;
  bool isOnlyColumn_;
};

}  // namespace tw
