// UTF-8 text, by its characters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSmallLetter(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isCapital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isBeyondAscii(char c) { return static_cast<unsigned char>(c) >= 0x80; }
/// Of the letters A to Z; any other byte stays.
constexpr char inLowerCase(char c) { return isCapital(c) ? static_cast<char>(c - 'A' + 'a') : c; }

bool isAscii(std::string_view text);

/// In code points.
std::size_t characterCount(std::string_view text);

/// The byte at which the first `count` characters end.
std::size_t bytesOfCharacters(std::string_view text, std::size_t count);

/// The bytes of the space that `text` starts with, or 0. Line ends, no-break and zero-width spaces count.
std::size_t leadingSpaceBytes(std::string_view text);

std::string_view withoutOuterSpaces(std::string_view text);

/// With one plain space for each run of spaces.
std::string withSingleSpaces(std::string_view text);

/// The pieces between the separators, up to `most` of them: the last holds the rest.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separator, std::size_t most = -1);

/// Gives Each Word A Capital. As `convertText`, it may call the host.
void convertToTitleCase(std::string& text);

}  // namespace tw
