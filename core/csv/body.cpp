#include "csv/body.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "csv/bytes.hpp"

namespace tw {
namespace {

/// Small enough for the cache, and large enough that each strip has hundreds of cells.
std::size_t blockBytesFor(std::size_t width) { return std::clamp<std::size_t>(width << 12U, 1U << 18U, 1U << 24U); }

void requireWithinLimits(const Oddity& oddity) {
  if (oddity.kind == Oddity::Kind::tooWide) failTooWide(oddity.line);
  if (oddity.kind == Oddity::Kind::tooLong) failTooLong(oddity.line);
}

}  // namespace

void Body::append(Body later) {
  const Row before = rows.rowCount;
  for (const auto [row, line] : later.rows.lines) rows.markLine(before + row, line);
  for (const auto [kind, row, line, cells] : later.rows.oddities)
    rows.oddities.push_back({kind, before + row, line, cells});
  for (auto& [row, column, text] : later.rows.overflow)
    rows.overflow.push_back({before + row, column, std::move(text)});
  rows.rowCount += later.rows.rowCount;
  columns.resize(std::max(columns.size(), later.columns.size()));
  for (std::size_t column = 0; column < later.columns.size(); ++column) {
    std::ranges::move(later.columns[column], std::back_inserter(columns[column]));
  }
}

void Body::truncate(std::size_t rowCount) {
  if (rowCount >= rows.rowCount) return;
  for (std::vector<Strip>& strips : columns) {
    std::size_t size = rows.rowCount;
    for (; !strips.empty() && size - strips.back().size() >= rowCount; strips.pop_back()) size -= strips.back().size();
    if (size > rowCount) strips.back().truncate(strips.back().size() - (size - rowCount));
  }
  const auto isGone = [rowCount](const auto& item) { return item.row >= rowCount; };
  std::erase_if(rows.lines, isGone);
  std::erase_if(rows.oddities, isGone);
  std::erase_if(rows.overflow, isGone);
  rows.rowCount = rowCount;
}

std::string Body::text(Row row, std::size_t column) const {
  std::size_t first = rows.rowCount;
  auto strip = columns[column].end();
  while (first > row) first -= (--strip)->size();
  return strip->text(row - first);
}

std::size_t Body::lineOf(Row row) const {
  const Source::LineMark mark = *std::prev(std::ranges::upper_bound(rows.lines, row, {}, &Source::LineMark::row));
  return mark.line + (row - mark.row);
}

struct BlockParser::Attempt {
  std::size_t begin = 0;
  std::optional<std::size_t> end = {};  ///< None where the bytes ran out.
  std::optional<std::size_t> invalidByte = {};
  Body body = {};
};

BlockParser::BlockParser(const Layout& layout, ScanRules scanRules, std::vector<CellRules> cellRules)
    : layout_(layout),
      scanRules_(scanRules),
      cellRules_(std::move(cellRules)),
      blockBytes_(blockBytesFor(layout.width())),
      line_(layout.bodyLine) {}

BlockParser::Attempt BlockParser::attempt(Excerpt excerpt, std::size_t begin, std::size_t reach) const {
  excerpt.text.remove_prefix(begin);
  std::optional<Grid> grid = scan(excerpt, reach - std::min(reach, begin), layout_, scanRules_);
  if (!grid) return {.begin = begin};
  Attempt made{.begin = begin,
               .end = begin + grid->consumed,
               .invalidByte = findInvalidUtf8(excerpt.text.substr(0, grid->consumed))};
  made.body.columns.reserve(layout_.width());
  for (Strip& strip : parseCells(*grid, layout_.dialect.quote, cellRules_))
    made.body.columns.emplace_back().push_back(std::move(strip));
  made.body.rows = std::move(grid->rows);
  return made;
}

void BlockParser::accept(Attempt attempt, std::string_view text, std::deque<Body>& blocks) {
  if (attempt.end == attempt.begin) return;
  if (attempt.invalidByte) failEncoding(line_ + countLineEnds(text.substr(attempt.begin, *attempt.invalidByte)));
  Rowset& rows = attempt.body.rows;
  for (Source::LineMark& mark : rows.lines) mark.line += line_;
  for (Oddity& oddity : rows.oddities) {
    oddity.line += line_;
    requireWithinLimits(oddity);
  }
  line_ += rows.lineCount;
  blocks.push_back(std::move(attempt.body));
}

std::size_t BlockParser::parse(Excerpt excerpt, std::deque<Body>& blocks) {
  constexpr std::size_t lastRowBytes = 4096;
  const std::size_t size = excerpt.text.size();
  const std::size_t skew = bytesDone_ % blockBytes_;
  const std::size_t usable = excerpt.endsFile ? size + blockBytes_ - 1 : size - std::min(size, lastRowBytes);
  const auto reachOf = [&](std::size_t block) { return (block + 1) * blockBytes_ - skew; };
  std::vector<Attempt> attempts = parallelMap((usable + skew) / blockBytes_, [&](std::size_t block) {
    // Looking further for a row's start would go over a long cell once for each of its blocks.
    const std::string_view near = excerpt.text.substr(0, reachOf(block) + lastRowBytes);
    return attempt(excerpt, block == 0 ? 0 : guessRowStart(near, reachOf(block - 1), layout_.dialect), reachOf(block));
  });

  std::size_t at = 0;
  for (std::size_t block = 0; block < attempts.size(); ++block) {
    if (attempts[block].begin != at) attempts[block] = attempt(excerpt, at, reachOf(block));
    if (!attempts[block].end) break;
    at = *attempts[block].end;
    accept(std::move(attempts[block]), excerpt.text, blocks);
  }
  // Past this, neither a long cell nor an open quote can be why the row has not ended.
  if (!excerpt.endsFile && at == 0 && size > 2 * limits::cellBytes) failTooLong(line_);
  bytesDone_ += at;
  return at;
}

}  // namespace tw
