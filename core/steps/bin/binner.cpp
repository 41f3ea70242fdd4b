#include "steps/bin/binner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "stats/cuts.hpp"
#include "stats/moments.hpp"
#include "stats/quantiles.hpp"
#include "steps/listing.hpp"
#include "steps/number_columns.hpp"
#include "table/splice.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

/// The decimals that tell the edges apart, and show the narrowest bin to four digits.
double decimalsFor(std::span<const double> edges) {
  double decimals = 2;
  for (std::size_t i = 1; i < edges.size(); ++i) {
    if (edges[i] > edges[i - 1]) decimals = std::max(decimals, 3 - std::floor(std::log10(edges[i] - edges[i - 1])));
  }
  return decimals;
}

std::string spellEdge(double edge, double decimals) {
  const double scale = std::pow(10, decimals);
  const bool rounds = decimals < powersOfTen.size() && std::abs(edge * scale) < 1e15;
  return Literal{rounds ? std::round(edge * scale) / scale + 0.0 : edge}.text();
}

/// The known values of each bin.
std::vector<std::vector<double>> valuesByBin(const Column& cells, std::span<const double> edges) {
  const std::vector<Row> bins = BinnedRows(cells, edges).bins;
  std::vector<std::vector<double>> byBin(edges.size());
  cells.scan(0, cells.size(), [&](std::size_t first, std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i) byBin[bins[first + i]].push_back(values[i]);
  });
  byBin.pop_back();  // The missing cells.
  return byBin;
}

/// `edges`, with each bin cut just above the middle of its smallest and its largest value, which are in `ends`.
std::vector<double> withMiddles(std::span<const double> edges, const Column& ends) {
  std::vector<double> halved{edges.front()};
  for (Row bin = 0; bin + 1 < edges.size(); ++bin) {
    const double middle = ends.number(2 * bin) / 2 + ends.number(2 * bin + 1) / 2;
    halved.insert(halved.end(), {std::nextafter(middle, edges[bin + 1]), edges[bin + 1]});
  }
  return halved;
}

}  // namespace

void Binner::Bins::fields(Archive& archive) {
  archive("edges", edges);
  archive("results", results);
  archive.require(edges.size() != 1 && std::ranges::none_of(edges, isMissing) && std::ranges::is_sorted(edges),
                  "ascending edges");
}

void Binner::options(Options& option) {
  option(
      "output", output_,
      "What a value becomes: its bin's label or number from 0, the mean or median of the bin's values, or the nearer "
      "of their smallest and largest.");
}

void Binner::state(Archive& archive) {
  archive("bins", bins_);
  archive.require(bins_.size() == columns.size(), "bins for each column");
  for (const Bins& bins : bins_) {
    archive.require(bins.results.size() == bins.size() * (output_ == Output::boundary ? 2 : 1) &&
                        bins.results.type() == (output_ == Output::label ? ColumnType::text : ColumnType::number),
                    "a result for each bin");
  }
}

std::vector<double> Binner::between(double low, std::vector<double> cuts, double high) {
  cuts.insert(cuts.begin(), low);
  cuts.push_back(high);
  return cuts;
}

std::vector<std::string> Binner::labelsOf(std::span<const double> edges) const {
  const double decimals = decimalsFor(edges);
  std::vector<std::string> labels;
  for (std::size_t i = 1; i < edges.size(); ++i) {
    labels.push_back(say("[{}, {}{}", spellEdge(edges[i - 1], decimals), spellEdge(edges[i], decimals),
                         i + 1 < edges.size() ? ")" : "]"));
  }
  return labels;
}

Column Binner::resultsOf(const Column& cells, std::span<const double> edges) const {
  if (output_ == Output::label) {
    TextBuilder labels;
    for (const std::string& label : labelsOf(edges)) labels.add(label);
    return std::move(labels).finish();
  }
  if (edges.empty()) return {};
  std::vector<double> results;
  if (output_ == Output::index) {
    results.resize(edges.size() - 1);
    std::iota(results.begin(), results.end(), 0);
    return Column::ofNumbers(std::move(results));
  }
  std::vector<std::vector<double>> byBin = valuesByBin(cells, edges);
  for (std::size_t bin = 0; bin < byBin.size(); ++bin) {
    if (byBin[bin].empty()) byBin[bin] = {edges[bin], edges[bin + 1]};
    const Moments moments = momentsOf(byBin[bin]);
    if (output_ == Output::mean) results.push_back(moments.mean);
    if (output_ == Output::median) results.push_back(median(byBin[bin]));
    if (output_ == Output::boundary) results.insert(results.end(), {moments.min, moments.max});
  }
  return Column::ofNumbers(std::move(results));
}

void Binner::learn(const Table& table, Run& run) {
  bins_.resize(columns.size());
  forEachColumn(columns.size(), table.rowCount(), [&](std::size_t index) {
    const Column& cells = table[columns[index]];
    bins_[index].edges = edgesOf(cells);
    bins_[index].results = resultsOf(cells, bins_[index].edges);
  });
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string& name = columns[index];
    const std::size_t count = bins_[index].size();
    if (count == 0) {
      run.notice("no_values", name, "{} has no values to bin, and is left as it is.", name);
    } else if (count != binCount()) {
      run.notice("other_bin_count", name, "{} has {} and not {}, because equal values share a bin.", name,
                 counted(count, "bin"), binCount());
    }
  }
}

Column Binner::binned(const Column& cells, const Bins& bins, std::size_t& beyond) const {
  BinnedRows rows(cells, output_ == Output::boundary ? withMiddles(bins.edges, bins.results) : bins.edges);
  beyond = rows.beyond;
  const bool anyGap = cells.missingCount() > 0;
  return (anyGap ? concat(bins.results, Column::allMissing(bins.results.type(), 1)) : bins.results)
      .take(std::move(rows.bins));
}

Table Binner::apply(const Table& table, Run& run) const {
  std::vector<Column> results(columns.size());
  std::vector<std::size_t> beyond(columns.size());
  forEachColumn(columns.size(), table.rowCount(), [&](std::size_t index) {
    if (bins_[index].size() > 0) results[index] = binned(table[columns[index]], bins_[index], beyond[index]);
  });
  TableEdit edit(table);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (bins_[index].size() == 0) continue;
    const std::string& name = columns[index];
    if (beyond[index] > 0) {
      run.notice("beyond_bins", name, "{} of {} lay outside {} to {}, and joined the outer bins.",
                 counted(beyond[index], "value"), name, rounded(bins_[index].edges.front()),
                 rounded(bins_[index].edges.back()));
    }
    run.changed(table.rowCount() - table[name].missingCount());
    edit.set(name, std::move(results[index]));
  }
  run.summarise("Put {} into {}, and gave each value its bin's {}.", listedColumns(columns.names()),
                counted(binCount(), "bin"), nameOf(output_));
  return std::move(edit).finish();
}

}  // namespace tw
