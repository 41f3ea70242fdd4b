// What the cells of a text column are, taken as numbers or dates.
#pragma once

#include <string>
#include <vector>

#include "csv/cast.hpp"

namespace tw {

struct Census {
  /// Of `labels`, each of which stands `counts` times; or once, where that is empty.
  Census(const Column& labels, std::span<const std::size_t> counts, const CastRules& rules);

  /// Whether the cells that do not fit are slips, and not a sign that the column holds codes or categories.
  bool convinces() const;

  std::size_t fits = 0;
  std::size_t fittingLabels = 0;
  std::size_t strays = 0;
  std::size_t strayLabels = 0;
  std::size_t strayCodes = 0;  ///< The stray labels that have a digit.
  std::size_t codes = 0;       ///< The cells that fit, but as "0042" does.
  std::size_t marks = 0;       ///< The cells that fit, but as "(1)" and "2-" do, which may be a note and a grade.
  std::size_t percents = 0;
  std::size_t bareAboveOne = 0;
  std::vector<std::string> currencies;
  std::string example;      ///< With a currency or a percent sign.
  std::string lossExample;  ///< Negative by its brackets or by a minus at its end.

 private:
  void addAmount(std::string_view text, const Amount& amount, std::size_t count);
};

/// The units that the numbers among `labels` end in, sorted: "kg" for "12 kg". None where they look more like codes.
std::vector<std::string> unitsOf(const Column& labels);

}  // namespace tw
