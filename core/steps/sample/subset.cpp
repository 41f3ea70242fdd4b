#include "steps/sample/subset.hpp"

#include <cmath>

#include "steps/sample/strata.hpp"

namespace tw {

void SubsetSampler::options(Options& option) {
  option("count", count_, "How many rows to draw. Give this or fraction.").atLeast(1);
  option("fraction", fraction_, "The share of the rows to draw. It may pass 1 with replace.").above(0);
  option("replace", replace_, "Lets a row be drawn more than once, as for a bootstrap.");
}

std::size_t SubsetSampler::sizeFor(std::size_t rowCount) const {
  if (count_.has_value() == fraction_.has_value()) fail(Fault::badOption, "give either count or fraction.");
  const auto rows = static_cast<double>(rowCount);
  const std::string_view option = count_ ? "count" : "fraction";
  const double size = count_ ? static_cast<double>(*count_) : std::nearbyint(fraction_.value_or(0) * rows);
  if (size > rows && !replace_) {
    fail(Fault::badOption, "{} asks for {}, and the table has {}. Lower it, or set replace to true.", option,
         counted(size, "row"), counted(rows, "row"));
  }
  if (size == 0) {
    fail(Fault::badOption, "fraction leaves none of {}. Raise it.", counted(rows, "row"));
  }
  requireRoom(size, bytesPerSelectedRow, say("Lower {}.", option));
  return static_cast<std::size_t>(size);
}

Table SubsetSampler::fit(const Table& table, Run& run) {
  const std::size_t size = sizeFor(table.rowCount());
  const std::vector<std::string> names = strataOf(table);
  const Groups strata = Groups::of(table.columns(names), table.rowCount());
  if (strata.size() > size) {
    run.notice("strata_left_out", "", "The rows form {}, more than the sample has rows, so some are left out.",
               counted(strata.size(), "stratum", "strata"));
  }
  run.summarise("Drew {} from {} at random{}{}.", counted(size, "row"), counted(table.rowCount(), "row"),
                replace_ ? ", with replacement" : "",
                names.empty() ? "" : say(", keeping the shares of {}", listed(names)));
  const Drawing drawing = replace_ ? Drawing::withReplacement : Drawing::withoutReplacement;
  return table.take(drawFrom(strata, size, drawing, run.random()));
}

}  // namespace tw
