// Whether bytes can be read at all.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace tw {

/// Fails, saying what the file is and what to do, where `head` starts a workbook, an archive or the like.
void requireTextFile(std::string_view head);

/// Whether that may refuse a file that starts with this line.
bool mayStartOtherFormat(std::string_view head);

/// The offset of the first byte that is not valid UTF-8.
std::optional<std::size_t> findInvalidUtf8(std::string_view text);

[[noreturn]] void failEncoding(std::size_t line);
[[noreturn]] void failTooWide(std::size_t line);
[[noreturn]] void failTooLong(std::size_t line);

}  // namespace tw
