// The pieces that messages are made of.
#pragma once

#include <fmt/base.h>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace tw {

std::string sayPacked(fmt::string_view pattern, fmt::format_args values);

/// `fmt::format`, at a fraction of its cost in compile time and code size.
template <class... Values>
std::string say(fmt::format_string<Values...> pattern, Values&&... values) {
  return sayPacked(pattern.str, fmt::make_format_args(values...));
}

/// "1 row", "1,204 rows". `plural` defaults to `noun` with an s.
std::string counted(double count, std::string_view noun, std::string_view plural = {});

/// A number for a sentence, to about five digits: "28", "0.3333", "1,204.5".
std::string rounded(double value);

/// "3 kB", "1.2 GB".
std::string byteSize(double bytes);

/// Users' text in double quotes, cut short where it is long.
std::string inQuotes(std::string_view text);

/// "a", "a and b", "a, b, c and 4 more".
std::string listed(std::span<const std::string> items, std::size_t most = 3);

/// Insertions, deletions, changes and swaps of neighbouring bytes that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b);

/// `Did you mean "fold"?` where a known name is close to `name`; else the names that there are.
std::string suggestion(std::string_view name, std::span<const std::string> known);

}  // namespace tw
