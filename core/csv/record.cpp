#include "csv/record.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>

#include "base/limits.hpp"
#include "csv/cursor.hpp"
#include "csv/padded.hpp"

namespace tw {
namespace {

/// What to make of an opening quote that has no proper partner.
enum class Leniency : std::uint8_t {
  enclosing,  ///< The cell runs to a quote before a delimiter on the same line, and those between are text.
  balanced,   ///< The same, but for a quote that closes one of those between.
  literal,    ///< It is a character of the cell.
  oneLine,    ///< The same, even where it has a partner on a later line.
};

constexpr std::size_t nowhere = std::string_view::npos;

class RecordParser {
 public:
  RecordParser(Excerpt excerpt, Dialect dialect, Leniency leniency)
      : text_(excerpt.text), endsFile_(excerpt.endsFile), dialect_(dialect), leniency_(leniency) {}

  std::optional<Record> parse(std::size_t begin, std::size_t width) && {
    record_.begin = begin;
    record_.cells.reserve(width);
    std::size_t at = dialect_.isAligned() ? pastPadding(begin) : begin;
    for (;;) {
      at = takeCell(at);
      if (dialect_.isAligned()) at = pastPadding(at);
      if (!has(at) || isLineEnd(text_[at]) || record_.size() > limits::columns) break;
      if (!dialect_.isAligned()) ++at;
    }
    if (has(at) && text_[at] == '\r' && has(at + 1) && text_[at + 1] == '\n') ++at;
    record_.end = std::min(at + 1, text_.size());
    return ranOut_ && !endsFile_ ? std::nullopt : std::optional(std::move(record_));
  }

 private:
  bool has(std::size_t at) {
    if (at < text_.size()) return true;
    ranOut_ = true;
    return false;
  }

  bool isDelimiter(char byte) const { return byte == dialect_.delimiter || (dialect_.isAligned() && byte == '\t'); }
  bool endsCell(std::size_t at) { return !has(at) || isDelimiter(text_[at]) || isLineEnd(text_[at]); }

  std::size_t pastPadding(std::size_t at) {
    while (has(at) && isPadding(text_[at]) && (dialect_.isAligned() || text_[at] != dialect_.delimiter)) ++at;
    return at;
  }

  bool closesCell(std::size_t quote) { return endsCell(quote + 1) || endsCell(pastPadding(quote + 1)); }

  std::size_t takeCell(std::size_t begin) {
    const std::size_t open = pastPadding(begin);
    if (dialect_.quote != 0 && has(open) && text_[open] == dialect_.quote) {
      std::size_t close = properPartner(open);
      record_.hasStrayQuote |= close == nowhere;
      if (close == nowhere && leniency_ <= Leniency::balanced) close = partnerOnLine(open);
      if (close != nowhere) {
        record_.hasPaddedQuote |= open > begin;
        record_.cells.push_back({.text = unescaped(text_.substr(open + 1, close - open - 1)), .quoted = true});
        return pastPadding(close + 1);
      }
    }
    std::size_t end = begin;
    while (!endsCell(end)) ++end;
    record_.cells.push_back({.text = std::string(text_.substr(begin, end - begin))});
    return end;
  }

  std::size_t properPartner(std::size_t open) {
    for (std::size_t at = open + 1; has(at); ++at) {
      const char byte = text_[at];
      if (byte == dialect_.quote) {
        if (!has(at + 1) || text_[at + 1] != dialect_.quote) return closesCell(at) ? at : nowhere;
        ++at;
      } else if (byte == '\\' && dialect_.backslashEscapes) {
        ++at;
      } else if (isLineEnd(byte) && (leniency_ == Leniency::oneLine || at - open > limits::cellBytes)) {
        break;
      }
    }
    return nowhere;
  }

  std::size_t partnerOnLine(std::size_t open) {
    bool inside = false;
    for (std::size_t at = open + 1; has(at) && !isLineEnd(text_[at]); ++at) {
      if (text_[at] != dialect_.quote) continue;
      if (!inside && closesCell(at)) return at;
      inside = !inside && leniency_ == Leniency::balanced;
      if (text_[at - 1] == dialect_.delimiter && !dialect_.isAligned()) break;  // It opens another cell.
    }
    return nowhere;
  }

  std::string unescaped(std::string_view body) const {
    std::string text(body);
    std::size_t size = 0;
    for (std::size_t at = 0; at < body.size(); ++at) {
      const char next = at + 1 < body.size() ? body[at + 1] : '\0';
      const bool doubled = body[at] == dialect_.quote && next == dialect_.quote;
      const bool backslashed =
          body[at] == '\\' && dialect_.backslashEscapes && (next == '"' || next == '\'' || next == '\\');
      if (doubled || backslashed) ++at;
      text[size++] = body[at];
    }
    text.resize(size);
    return text;
  }

  std::string_view text_;
  bool endsFile_;
  Dialect dialect_;
  Leniency leniency_;
  Record record_;
  bool ranOut_ = false;
};

}  // namespace

std::string_view Cell::content() const { return quoted ? text : withoutPadding(text); }

std::size_t Record::filled() const { return size() - std::ranges::count_if(cells, &Cell::isBlank); }

bool Record::isBlank() const { return !cells.front().quoted && std::ranges::all_of(cells, &Cell::isBlank); }

std::optional<Record> parseRecord(Excerpt excerpt, std::size_t begin, Dialect dialect, std::size_t width) {
  std::optional<Record> record = RecordParser(excerpt, dialect, Leniency::enclosing).parse(begin, width);
  if (!record || width == 0 || record->size() == width) return record;
  const bool spansLines = nextLine(excerpt.text, begin) < record->end;
  for (const Leniency leniency : {Leniency::balanced, Leniency::literal, Leniency::oneLine}) {
    if (!(leniency == Leniency::oneLine ? spansLines : record->hasStrayQuote)) continue;
    std::optional<Record> other = RecordParser(excerpt, dialect, leniency).parse(begin, width);
    if (!other || other->size() == width) return other;
  }
  return record;
}

std::vector<Record> sampleRecords(Excerpt excerpt, std::size_t begin, Dialect dialect, std::size_t width) {
  constexpr std::size_t enough = 200;
  std::vector<Record> records;
  while (begin < excerpt.text.size() && records.size() < enough) {
    std::optional<Record> record = parseRecord(excerpt, begin, dialect, width);
    if (!record && records.size() < 2) record = parseRecord({excerpt.text}, begin, dialect, width);
    if (!record) break;
    begin = record->end;
    records.push_back(std::move(*record));
    if (records.back().size() > limits::columns) break;
  }
  return records;
}

std::size_t usualWidth(std::span<const Record> records) {
  std::map<std::size_t, std::size_t> rowsOfWidth;
  for (const Record& record : records) {
    if (!record.isBlank()) ++rowsOfWidth[record.size()];
  }
  // One long row must not outweigh many short ones, nor many lines of notes a few long rows.
  const auto weight = [](const auto& entry) {
    return entry.second * (entry.second > 1 ? std::min<std::size_t>(entry.first, 8) : 1);
  };
  const auto heaviest = std::ranges::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend(), {}, weight);
  return rowsOfWidth.empty() ? 1 : heaviest->first;
}

std::size_t nextLine(std::string_view text, std::size_t from) {
  while (from < text.size() && !isLineEnd(text[from])) ++from;
  return std::min(text.size(), from + (from < text.size() && text.substr(from).starts_with("\r\n") ? 2 : 1));
}

std::size_t countLineEnds(std::string_view text) {
  std::size_t count = !text.empty() && isLineEnd(text.back()) ? 1 : 0;
  std::size_t at = 0;
  for (; at + simd::Bytes::size < text.size(); at += simd::Bytes::size) {
    const simd::Bytes bytes = bytesAt(&text[at]);
    count +=
        std::popcount((equals(bytes, '\n') | (equals(bytes, '\r') & ~equals(bytesAt(&text[at + 1]), '\n'))).mask());
  }
  for (; at + 1 < text.size(); ++at) count += text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n') ? 1 : 0;
  return count;
}

}  // namespace tw
