#include "csv/footer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "csv/cursor.hpp"

namespace tw {
namespace {

constexpr std::array marks{DecimalMark::point, DecimalMark::comma};

double sumOf(const Strip& strip, DecimalMark mark) {
  if (strip.holdsDays) return 0;
  std::vector<double> labelled(strip.labelCount());
  for (std::size_t code = 0; code < labelled.size(); ++code) {
    labelled[code] = parseNumber((*strip.labels)[code], mark).value_or(WrittenNumber{}).value;
  }
  std::vector<std::int32_t> room;
  const std::span<const std::int32_t> values = strip.read(room);
  double sum = 0;
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    const std::int32_t value = values[cell];
    if (value == Strip::empty) continue;
    const std::uint8_t decimals = strip.decimalsAt(cell);
    sum += decimals == Strip::label ? labelled[value] : value / powersOfTen[mark == strip.mark ? decimals : 0];
  }
  return sum;
}

bool startsWithWord(std::string_view text, std::span<const std::string_view> words, std::string_view followers) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return spells(text.substr(0, word.size()), word) &&
           (text.size() == word.size() || followers.find(text[word.size()]) != std::string_view::npos);
  });
}

bool namesTotal(std::string_view text) {
  static constexpr auto words = std::to_array<std::string_view>(
      {"total", "totals", "grand total", "overall", "all", "sum", "summe", "gesamt", "insgesamt", "totaal", "totale",
       "totalt", "suma", "summa", "somme", "razem", "Итого", "合计", "合計"});
  return startsWithWord(text, words, " :");
}

bool startsLikeNote(std::string_view text) {
  static constexpr auto leads = std::to_array<std::string_view>(
      {"source", "sources", "note", "notes", "footnote", "footnotes", "quelle", "fuente"});
  static constexpr auto phrases = std::to_array<std::string_view>(
      {"generated", "exported", "created", "downloaded", "printed", "copyright", "last updated", "end of", "#", "©"});
  return startsWithWord(text, leads, ":") || startsWithWord(text, phrases, " :") || text.starts_with('*') ||
         text == "```" || text.ends_with(" rows") || text.ends_with(" rows)") || text.ends_with(" rows affected)");
}

class FooterFinder {
 public:
  FooterFinder(const Body& body, const Layout& layout, const ColumnSums& earlier, std::size_t rowsBefore)
      : body_(body),
        layout_(layout),
        earlier_(earlier),
        rowsBefore_(rowsBefore),
        end_(body.rows.rowCount),
        top_(std::max<std::size_t>(end_ - std::min(end_, longestFooter), rowsBefore > 0 ? 0 : 1)) {}

  Footer find() const {
    if (layout_.width() < 2 || end_ <= top_) return {};
    const Row other = otherTable();
    Row lone = other;
    while (lone > top_ && mayBeNote(lone - 1)) --lone;
    if (lone > top_ && isTotals(lone - 1)) return {end_ - lone + 1, true};
    while (lone < other && !isNote(lone)) ++lone;
    return {end_ - lone, false};
  }

 private:
  const Oddity* oddity(Row row, Oddity::Kind kind) const {
    const auto own = std::ranges::equal_range(body_.rows.oddities, row, {}, &Oddity::row);
    const auto found = std::ranges::find(own, kind, &Oddity::kind);
    return found == own.end() ? nullptr : &*found;
  }

  std::vector<std::string> cells(Row row) const {
    std::vector<std::string> texts;
    texts.reserve(layout_.width());
    for (std::size_t column = 0; column < layout_.width(); ++column) texts.push_back(body_.text(row, column));
    return texts;
  }

  bool holdsValues(std::size_t column) const { return isTyped(layout_.kinds[column].usual()); }
  bool followsBlank(Row row) const { return oddity(row, Oddity::Kind::blank) != nullptr; }

  /// Where a blank line is followed by names, and then only by rows of another width; else the end.
  Row otherTable() const {
    Row first = end_;
    while (first > top_ && (oddity(first - 1, Oddity::Kind::shortRow) || oddity(first - 1, Oddity::Kind::longRow)))
      --first;
    for (; first + 1 < end_; ++first) {
      if (!followsBlank(first) || !oddity(first, Oddity::Kind::shortRow) == !oddity(first, Oddity::Kind::longRow))
        continue;
      const std::vector<std::string> texts = cells(first);
      bool wordsOverValues = false;
      for (std::size_t column = 0; column < texts.size(); ++column)
        wordsOverValues |= holdsValues(column) && kindOf(texts[column]) == CellKind::text;
      if (wordsOverValues && std::ranges::none_of(texts, [](const std::string& text) { return isTyped(kindOf(text)); }))
        return first;
    }
    return end_;
  }

  /// Whether it has only its first cell, or says that it is a note.
  bool mayBeNote(Row row) const {
    const std::vector<std::string> texts = cells(row);
    if (kindOf(texts[0]) != CellKind::text) return false;
    const bool labelled = startsLikeNote(texts[0]) && texts[0].find(':') != std::string::npos;
    return labelled || std::ranges::all_of(std::span(texts).subspan(1), &std::string::empty);
  }

  /// A row of data may lack all but its first cell too, so a note must be unlike the cells above it.
  bool isNote(Row row) const {
    const std::string text = body_.text(row, 0);
    const auto words = [](const std::string& any) { return std::ranges::count(any, ' ') + 1; };
    const auto above = std::views::iota(row - std::min<Row>(row, 20), row);
    const auto anyAbove = [&](const auto& holds) {
      return std::ranges::any_of(above, [&](Row other) { return holds(body_.text(other, 0)); });
    };
    const bool apart = followsBlank(row) || oddity(row, Oddity::Kind::shortRow);
    if (startsLikeNote(text)) return !anyAbove(startsLikeNote) && (apart || words(text) > 1);
    if (holdsValues(0)) return words(text) > 2 || (followsBlank(row) && words(text) > 1);
    const auto margin = followsBlank(row) ? 1 : 3;
    return apart && words(text) > 2 &&
           !anyAbove([&](const std::string& other) { return words(other) + margin > words(text); });
  }

  /// Whether the cell is the sum of those above it, but for their rounding.
  bool isSum(const ColumnSums& sums, Row row, std::size_t column, const std::string& text) const {
    return std::ranges::any_of(marks, [&](DecimalMark mark) {
      const std::optional<WrittenNumber> total = parseNumber(text, mark);
      if (!total) return false;
      double above = sums.of(column, mark);
      for (Row later = row; later < end_; ++later)
        above -= parseNumber(body_.text(later, column), mark).value_or(WrittenNumber{}).value;
      const double rounding = total->decimals > 0 ? std::sqrt(rowsBefore_ + row) / 2 / powersOfTen[total->decimals] : 0;
      const double size = std::abs(total->value);
      return std::abs(above - total->value) <= std::min(rounding, size / 100) + size * 1e-9;
    });
  }

  bool isTotals(Row row) const {
    const std::vector<std::string> texts = cells(row);
    const auto label = std::ranges::find_if(texts, namesTotal);
    const bool unlabelled =
        texts[0].empty() && !holdsValues(0) &&
        std::ranges::none_of(texts, [](const std::string& text) { return kindOf(text) == CellKind::text; });
    if (rowsBefore_ + row < 2 || (label == texts.end() && !unlabelled)) return false;
    if (label == texts.begin() && holdsValues(0) && !spells(*label, "all")) return true;

    ColumnSums sums = earlier_;
    sums.add(body_);
    std::size_t numbers = 0;
    std::size_t matches = 0;
    for (std::size_t column = 0; column < texts.size(); ++column) {
      if (kindOf(texts[column]) != CellKind::number || texts[column].find_first_of("123456789") == std::string::npos)
        continue;
      ++numbers;
      matches += isSum(sums, row, column, texts[column]) ? 1 : 0;
    }
    if (unlabelled) return matches == numbers && matches > 1 && rowsBefore_ + row > 2;
    const bool labelsOthers =
        std::ranges::any_of(std::views::iota(top_ - std::min<std::size_t>(top_, 1), std::size_t{row}),
                            [&](Row other) { return body_.text(other, label - texts.begin()) == *label; });
    return matches > 0 && matches * 3 >= numbers && !labelsOthers;
  }

  const Body& body_;
  const Layout& layout_;
  const ColumnSums& earlier_;
  std::size_t rowsBefore_;
  std::size_t end_;
  std::size_t top_;  ///< The first row that may be in the footer.
};

}  // namespace

void ColumnSums::add(const Body& body) {
  sums_.resize(body.columns.size());
  for (std::size_t column = 0; column < sums_.size(); ++column) {
    for (const Strip& strip : body.columns[column]) {
      for (const DecimalMark mark : marks) sums_[column][static_cast<std::size_t>(mark)] += sumOf(strip, mark);
    }
  }
}

Footer detectFooter(const Body& body, const Layout& layout, const ColumnSums& earlier, std::size_t rowsBefore) {
  return FooterFinder(body, layout, earlier, rowsBefore).find();
}

}  // namespace tw
