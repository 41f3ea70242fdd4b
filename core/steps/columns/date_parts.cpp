#include "formula/date_parts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "steps/columns/expanding.hpp"
#include "table/distinct.hpp"

namespace tw {
namespace {

/// After how many steps a part comes round again; zero for the year, which never does.
double periodOf(DatePart part) {
  constexpr std::array periods{0, 4, 12, 53, 31, 366, 7, 24, 60, 60};
  return periods[static_cast<std::size_t>(part)];
}

/// The sine of `values` turns of `period`, `ahead` turns on. Rounding makes a half turn exactly zero.
Column wave(const Column& values, double period, double ahead) {
  return values.mapNumbers([&](std::size_t, std::span<double> stretch) {
    for (double& value : stretch) {
      value = std::round(std::sin(2 * std::numbers::pi * (value / period + ahead)) * 1e14) / 1e14 + 0.0;
    }
  });
}

}  // namespace

struct DateParts : Expanding {
  static constexpr StepInfo info{
      .name = "columns.dateParts",
      .title = "Take dates apart",
      .help = "Adds numbers such as <column>_year and <column>_month, of the time as written. Monday is weekday 1.",
      .keywords = "year, month, day, weekday, hour, extract, cyclical, calendar, datetime",
      .example = R"({"columns": ["joined"], "parts": ["year", "month"]})",
      .reference = "pandas Series.dt",
      .differences = "Weekdays run from 1 to 7, as in ISO 8601, and not from 0.",
      .takes = {.types = types::date, .target = TargetUse::likeAnyOther},
      .learns = false,
  };

  std::optional<std::vector<DatePart>> parts;
  bool cyclic = false;

  void options(Options& option) override {
    option("parts", parts, "Left out: year, month, day and weekday, and the hour where there are times.");
    option("cyclic", cyclic, "Give each part but the year as a sine and a cosine, so that December is near January.");
    Expanding::options(option);
  }

  /// The hour is last, so that a column of days can go without it.
  std::vector<DatePart> chosenParts() const {
    return parts.value_or(
        std::vector{DatePart::year, DatePart::month, DatePart::day, DatePart::weekday, DatePart::hour});
  }

  bool isWave(DatePart part) const { return cyclic && periodOf(part) > 0; }

  void state(Archive& archive) override {
    Expanding::state(archive);
    std::size_t most = 0;
    for (const DatePart part : chosenParts()) most += isWave(part) ? 2 : 1;
    archive.require(std::ranges::all_of(newNames, [&](const auto& names) { return names.size() <= most; }),
                    "a part for each new name");
  }

  std::vector<std::string> wantedNames(const Field& field) const override {
    if (chosenParts().empty()) fail(Fault::badOption, R"(the option "parts" is empty. Name one, such as "year".)");
    std::vector<std::string> names;
    for (const DatePart part : chosenParts()) {
      if (!parts && part == DatePart::hour && field.cells.dateKind() == DateKind::day) break;
      names.push_back(say("{}_{}{}", field.name, nameOf(part), isWave(part) ? "_sin" : ""));
      if (isWave(part)) names.push_back(say("{}_{}_cos", field.name, nameOf(part)));
    }
    return names;
  }

  std::vector<Column> expand(const Column& cells, std::size_t count) const override {
    // Days repeat. Equal instants may be written in different zones, and so have different parts.
    const auto partsOf = [&](const Column& dates) { return partsAndWaves(dates, count); };
    return cells.dateKind() == DateKind::day ? expandDistinct(cells, partsOf) : partsOf(cells);
  }

  std::vector<Column> partsAndWaves(const Column& cells, std::size_t count) const {
    std::vector<Column> made;
    for (const DatePart part : chosenParts()) {
      if (made.size() >= count) break;
      const Column values = partOf(cells, part);
      made.push_back(isWave(part) ? wave(values, periodOf(part), 0) : values);
      if (isWave(part)) made.push_back(wave(values, periodOf(part), 0.25));
    }
    return made;
  }
};

template StepType defineStep<DateParts>();

}  // namespace tw
