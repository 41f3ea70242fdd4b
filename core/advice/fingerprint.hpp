#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tw {

/// The words of each label, in lower case, without accents or punctuation, and with single spaces between them.
/// A sign that changes the meaning, as in "A+", "<5" and "-1.5", becomes a word of digits.
std::vector<std::string> plainWordsOf(std::vector<std::string> labels);

/// The same for "new york" and "newyork", but not for "1 2" and "12".
std::string runTogether(std::string_view words);

/// The same for "smith john" and "john smith". Words with digits keep their order.
std::string inAnyOrder(std::string_view words);

}  // namespace tw
