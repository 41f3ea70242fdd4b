#include "steps/outliers/detector.hpp"

#include <algorithm>
#include <bit>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "models/detectors/far_out_fence.hpp"

namespace tw {
namespace {

/// The rows from which the usual ranges are taken, and those from which gaps are guessed.
constexpr std::size_t describedRows = 20'000;
constexpr std::size_t guessingRows = 2'000;

/// Rows are scored in bands, so that a large table never stands in memory as a matrix.
constexpr std::size_t rowsPerBand = 4096;

/// The most pairs of rows times columns that a search for neighbours may come to, where it can rule out none.
constexpr double searchBudget = 2e11;
/// In so few columns, the search's tree rules out nearly all pairs.
constexpr std::size_t fewColumns = 3;
constexpr std::size_t mostPoints = 1'000'000;

Table sampleOf(const Table& table, std::size_t count, Random random) {
  return count < table.rowCount() ? table.take(random.choose(count, table.rowCount())) : table;
}

}  // namespace

void Detector::options(Options& option) {
  ownOptions(option);
  cut_.options(option);
  option("action", action_, "Add each row's score and a flag, or drop the flagged rows.");
}

void Detector::sampleOption(Options& option, std::optional<std::size_t>& sampleSize) {
  option("sampleSize", sampleSize, "The most rows to learn from. By default, as many as take a reasonable time.")
      .atLeast(2);
}

std::size_t Detector::searchableRows(std::size_t rows) const {
  if (features().width() <= fewColumns) return std::min(rows, mostPoints);
  const double affordable = searchBudget / static_cast<double>(rows) / static_cast<double>(features().width());
  return affordable < static_cast<double>(rows) ? std::max<std::size_t>(1, affordable / 1000) * 1000 : rows;
}

void Detector::checkNeighbours(std::size_t k, const Table& table, Run& run) const {
  const auto rows = static_cast<double>(std::min(table.rowCount(), mostRows(table.rowCount())));
  limits::requireMemory(rows * std::min(rows, static_cast<double>(k)) * (sizeof(Row) + sizeof(double)),
                        say("a search for {} of {}", counted(k, "neighbour"), counted(rows, "row")),
                        "Lower k or sampleSize.");
  if (k < table.rowCount()) return;
  run.notice("few_rows", "", "With {}, a row has fewer than {}, so every other row counts as one. Lower k.",
             counted(table.rowCount(), "row"), counted(k, "neighbour"));
}

void Detector::state(Archive& archive) {
  Learned& learned = *learned_;
  archive("features", learned.features);
  archive("filler", learned.filler);
  archive("usual", learned.usual);
  archive("sampledRows", learned.sampledRows);
  archive("scoreName", learned.scoreName);
  archive("flagName", learned.flagName);
  archive("votesName", learned.votesName);
  archive("threshold", threshold_);
  archive.require(!isMissing(threshold_), "a threshold");
  const Features& chosen = learned.features;
  auto next = columns.begin();
  for (const Feature& feature : chosen) {
    next = std::find(next, columns.end(), feature.name);
    archive.require(next != columns.end() && feature.width() > 0, "features of its own columns");
  }
  archive.require(learned.scoreName != learned.flagName && learned.votesName != learned.flagName &&
                      learned.votesName != learned.scoreName,
                  "a name for each new column");
  archive.require(learned.usual.size() == chosen.size(), "a usual range for each column");
  if (chosen.size() == 0) return;
  archive.require(learned.filler ? learned.filler->width() == chosen.width() : judgesColumnsApart(),
                  "a fill for each column");
  if (archive.loads()) learned.scorer = makeScorer();
  learned.scorer->state(archive, chosen.width());
}

void Detector::learnColumns(const Table& table, Run& run) {
  std::vector<std::string> names;
  for (const std::string& name : columns) {
    if (table[name].missingCount() < table.rowCount()) {
      names.push_back(name);
    } else {
      run.notice("no_values", name, "{} has no values, and plays no part in the scores.", name);
    }
  }
  const LabelsAs labels = judgesColumnsApart() ? LabelsAs::codes : LabelsAs::indicators;
  learned_->features = Features(table, names, {.scale = scale, .fillGaps = false, .labels = labels});
  const Table described = sampleOf(table, describedRows, run.random(1));
  learned_->usual = parallelMap(names.size(), [&](std::size_t c) { return Usual::of(described[names[c]]); });
  if (judgesColumnsApart() || names.empty()) return;
  learned_->filler = GapFiller(features().matrix(sampleOf(table, guessingRows, run.random(2))), features().sources());
}

ScoreColumns Detector::columnsOf(Scores scores) const {
  // Only a value that is absurdly far off, or a recipe that was tampered with, gives a score that this changes.
  constexpr double largest = 1e300;
  for (double& score : scores.values) score = score < largest ? std::max(score, -largest) : largest;
  ScoreColumns opinion{.scores = Column::ofNumbers(std::move(scores.values))};
  if (scorer() == nullptr || scorer()->members().empty()) return opinion;
  std::vector<std::int8_t> counts(scores.votes.size());
  std::ranges::transform(scores.votes, counts.begin(), [](std::uint8_t votes) { return std::popcount(votes); });
  opinion.votes = Column::ofNumbers(Packed(std::move(counts)));
  return opinion;
}

ScoreColumns Detector::learnScorer(const Table& table, Run& run) {
  const Table sample = sampleOf(table, mostRows(table.rowCount()), run.random(3));
  const bool sampled = sample.rowCount() < table.rowCount();
  const double share = 0.95 * static_cast<double>(sample.rowCount()) / static_cast<double>(table.rowCount());
  learned_->scorer = makeScorer();
  learned_->sampledRows = sampled && !samplesByDesign() ? sample.rowCount() : 0;
  {
    const Phase phase(0, share);
    Scores scores = learned_->scorer->fit(pointsOf(sample), run.seed());
    if (!sampled) return columnsOf(std::move(scores));
  }
  if (learned_->sampledRows > 0) {
    run.notice("sampled", "", "The detector learned from a random sample of {} of the {}, and scored them all.",
               rounded(static_cast<double>(sample.rowCount())), counted(table.rowCount(), "row"));
  }
  const Phase phase(share, 0.95);
  return scoresOf(table);
}

double Detector::defaultThreshold(const Table& table, std::span<const double> scores, const Run& run) const {
  if (const std::optional<double> boundary = ownBoundary(scores)) return justAbove(*boundary);
  const std::size_t rows = learned_->sampledRows > 0 ? learned_->sampledRows : scores.size();
  const Matrix shape = pointsOf(sampleOf(table, shapeRows, run.random(4)));
  return justAbove(farOutFence(scores, shape, rows, [&] { return makeScorer(); }));
}

Table Detector::fit(const Table& table, Run& run) {
  cut_.check();
  learnColumns(table, run);
  FreshNames names(table);
  learned_->scoreName = names.claim("outlier_score");
  learned_->flagName = names.claim("outlier");
  learned_->votesName = names.claim("outlier_votes");
  if (features().size() == 0) return apply(table, run);
  warn(table, run);
  const ScoreColumns opinion = learnScorer(table, run);
  const std::vector<double> scores = opinion.scores.numbers();
  const std::optional<double> chosen = cut_.thresholdFor(scores, run);
  threshold_ = chosen ? *chosen : defaultThreshold(table, scores, run);
  return treat(table, opinion, run);
}

Table Detector::apply(const Table& table, Run& run) const { return treat(table, scoresOf(table), run); }

void Detector::takeOver(const Detector& other, double threshold) {
  learned_ = other.learned_;
  threshold_ = threshold;
}

Matrix Detector::pointsOf(const Table& table) const {
  Matrix points = features().matrix(table);
  const auto hasGaps = [&](const Feature& feature) { return table[feature.name].missingCount() > 0; };
  if (learned_->filler && std::ranges::any_of(features(), hasGaps))
    learned_->filler->fill(points, features().sources());
  return points;
}

Matrix Detector::blankPoint() const {
  Matrix point(1, features().width(), missing);
  if (learned_->filler) learned_->filler->fill(point, features().sources());
  return point;
}

ScoreColumns Detector::scoresOf(const Table& table) const {
  const std::size_t rows = table.rowCount();
  Scores scores{.values = std::vector<double>(rows)};
  if (scorer() == nullptr) return columnsOf(std::move(scores));
  if (!scorer()->members().empty()) scores.votes.resize(rows);
  parallelForWithProgress(rows, rowsPerBand, [&](std::size_t begin, std::size_t end) {
    const Scores band = scorer()->score(pointsOf(end - begin < rows ? table.take(rowRange(begin, end)) : table));
    std::ranges::copy(band.values, &scores.values[begin]);
    if (!band.votes.empty()) std::ranges::copy(band.votes, &scores.votes[begin]);
  });
  return columnsOf(std::move(scores));
}

std::optional<ScoreColumns> Detector::scoresIn(const Table& table) const {
  if (action_ != Action::flag || scorer() == nullptr || !table.find(learned_->scoreName)) return std::nullopt;
  ScoreColumns opinion{.scores = table[learned_->scoreName]};
  if (!scorer()->members().empty()) opinion.votes = table[learned_->votesName];
  return opinion;
}

Table Detector::treat(const Table& table, const ScoreColumns& opinion, Run& run) const {
  if (scorer() == nullptr) {
    run.summarise("Found no columns to judge the rows by.");
    return table;
  }
  std::vector<std::int8_t> flags(table.rowCount());
  std::size_t flagged = 0;
  opinion.scores.scan(0, flags.size(), [&](std::size_t first, std::span<double> scores) {
    for (std::size_t i = 0; i < scores.size(); ++i) flagged += flags[first + i] = scores[i] >= threshold_ ? 1 : 0;
  });
  std::string grounds = say("for a score of {} or more on {}", rounded(std::abs(threshold_) < 1e-9 ? 0 : threshold_),
                            listed(columns.names()));
  if (learned_->sampledRows > 0) grounds += say(", against a sample of {}", counted(learned_->sampledRows, "row"));
  if (action_ == Action::drop) {
    std::vector<Row> kept = rowRange(0, table.rowCount());
    std::erase_if(kept, [&](Row row) { return flags[row] != 0; });
    const Table result = run.keepOnly(table, std::move(kept));
    run.summarise("Removed {} {}.", counted(table.rowCount() - result.rowCount(), "row"), grounds);
    return result;
  }
  TableEdit edit(table);
  edit.append({.name = learned_->scoreName, .cells = opinion.scores, .role = Role::verdict});
  edit.append({.name = learned_->flagName, .cells = Column::ofBooleans(std::move(flags)), .role = Role::verdict});
  if (opinion.votes) edit.append({.name = learned_->votesName, .cells = *opinion.votes, .role = Role::verdict});
  run.summarise("Flagged {} {}.", counted(flagged, "row"), grounds);
  return std::move(edit).finish();
}

}  // namespace tw
