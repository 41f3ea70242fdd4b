#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tw {

/// The words of each label, in lower case, without accents or punctuation, and with single spaces between them.
/// A sign that changes the meaning, as in "A+", "<5" and "-1.5", becomes a word of digits.
std::vector<std::string> plainWordsOf(std::vector<std::string> labels);

/// Among a few labels, makes the words of "M" and "F" those of "male" and "female", and those of "Y" and "true" those
/// of "yes".
void spellOutShortForms(std::vector<std::string>& words);

/// Whether the order of a label's words has a meaning, as in "Paris - Rome", "home to work" and "2 by 4".
bool hasDirection(std::string_view label);

/// The same for "new york" and "newyork", but not for "1 2" and "12".
std::string runTogether(std::string_view words);

/// The same for "smith john" and "john smith".
std::string inAnyOrder(std::string_view words);

}  // namespace tw
