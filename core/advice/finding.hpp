#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/archive.hpp"

namespace tw {

enum class Severity : std::uint8_t {
  high,    ///< Results would be wrong.
  medium,  ///< Values are missing.
  low,     ///< The table could be tidier, or readier for a model.
};

constexpr auto namesOf(Severity) { return std::to_array<std::string_view>({"high", "medium", "low"}); }

/// A step as `fit` takes it.
struct AdvisedStep {
  std::string name;
  std::vector<std::string> columns = {};  ///< Left out where empty.
  std::string options = {};               ///< The members of a JSON object: `"to": "number"`.

  void fields(Archive& archive);
};

struct Alternative {
  std::string title;
  std::vector<AdvisedStep> steps;

  void fields(Archive& archive);
};

struct Finding {
  std::string code;
  Severity severity = Severity::low;
  std::string title;
  std::string message;
  std::vector<AdvisedStep> steps = {};
  std::vector<Alternative> alternatives = {};
  bool lossless = false;
  std::vector<std::string> columns = {};
  /// How many of the first steps repeat those of earlier findings, so that this one works alone too.
  std::size_t groundwork = 0;

  void fields(Archive& archive);
};

}  // namespace tw
