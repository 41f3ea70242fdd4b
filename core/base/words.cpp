#include "base/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tw {
namespace {

constexpr std::size_t longestQuote = 60;

std::string withThousandsMarks(std::string number) {
  const std::size_t start = number.starts_with('-') ? 1 : 0;
  for (std::size_t at = std::min(number.find('.'), number.size()); at > start + 3; at -= 3) number.insert(at - 3, ",");
  return number;
}

std::string lowerAscii(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace

std::string sayPacked(fmt::string_view pattern, fmt::format_args values) { return fmt::vformat(pattern, values); }

std::string counted(double count, std::string_view noun, std::string_view plural) {
  const std::string number = count < 1e15 ? withThousandsMarks(say("{}", std::llround(count))) : rounded(count);
  if (count == 1) return say("{} {}", number, noun);
  return plural.empty() ? say("{} {}s", number, noun) : say("{} {}", number, plural);
}

std::string rounded(double value) {
  const double size = std::abs(value);
  if (size >= 1e4 && size < 1e15) return withThousandsMarks(say("{:.0f}", value));
  return say("{:.5g}", value + 0.0);
}

std::string byteSize(double bytes) {
  if (bytes >= 1e9) return say("{} GB", rounded(std::round(bytes / 1e8) / 10));
  return bytes >= 1e6 ? say("{:.0f} MB", bytes / 1e6) : say("{:.0f} kB", std::ceil(bytes / 1e3));
}

std::string inQuotes(std::string_view text) {
  if (text.size() <= longestQuote) return say("\"{}\"", text);
  std::size_t end = longestQuote;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;  // inside a UTF-8 sequence
  return say("\"{}…\"", text.substr(0, end));
}

std::string listed(std::span<const std::string> items, std::size_t most) {
  const std::size_t shown = items.size() <= most + 1 ? items.size() : most;
  std::string list;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) list += i + 1 == items.size() ? " and " : ", ";
    list += items[i];
  }
  return shown < items.size() ? say("{} and {}", list, counted(items.size() - shown, "more", "more")) : list;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> now(b.size() + 1);
  std::iota(now.begin(), now.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(now);
    now[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      now[j] = std::min({old[j] + 1, now[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) now[j] = std::min(now[j], older[j - 2] + 1);
    }
  }
  return now.back();
}

std::string suggestion(std::string_view name, std::span<const std::string> known) {
  const std::string wanted = lowerAscii(name.substr(0, longestQuote));
  const std::string* nearest = nullptr;
  std::size_t least = std::max<std::size_t>(2, wanted.size() / 2) + 1;
  for (const std::string& candidate : known) {
    const std::size_t distance = editDistance(wanted, lowerAscii(std::string_view(candidate).substr(0, longestQuote)));
    if (distance < least && distance < std::max(wanted.size(), candidate.size())) {
      least = distance;
      nearest = &candidate;
    }
  }
  if (nearest != nullptr) return say("Did you mean {}?", inQuotes(*nearest));
  if (known.empty()) return "There are none.";
  std::vector<std::string> names;
  for (const std::string& candidate : known) names.push_back(inQuotes(candidate));
  return say("There {} {}.", known.size() == 1 ? "is" : "are", listed(names, 12));
}

}  // namespace tw
