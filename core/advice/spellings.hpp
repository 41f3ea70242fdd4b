// Groups of spellings of one label, found in linear time.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/archive.hpp"
#include "table/column.hpp"

namespace tw {

struct LabelSpelling {
  std::string text;
  std::size_t count = 0;
  Row index = 0;  ///< Among the labels given.

  void fields(Archive& archive);
};

struct SpellingGroup {
  std::vector<LabelSpelling> spellings;  ///< The commonest first, which is the one proposed for all.
  bool sure = true;                      ///< False where it rests on a typo that may be another word.

  void fields(Archive& archive);
};

enum class Proposals : std::uint8_t { sure, all };

/// The groups of two or more among different `labels`, with the most cells first.
std::vector<SpellingGroup> spellingGroups(const Column& labels, std::span<const std::size_t> counts, Proposals wanted);

/// All that can be proposed for a text column.
std::vector<SpellingGroup> spellingGroups(const Column& text);

}  // namespace tw
