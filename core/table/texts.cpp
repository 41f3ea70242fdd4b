#include "table/texts.hpp"

#include <algorithm>
#include <atomic>

#include <utility>
#include "base/characters.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"

namespace tw {
namespace {

/// Where so many first texts have so few repeats, there are probably over 60,000 different ones.
constexpr std::size_t trialTexts = 4096;
constexpr std::size_t fewRepeats = 128;

void requireRoomForText(double bytes) {
  // Growing a string needs room for the old bytes and for twice as many.
  if (3 * bytes <= limits::workingBytes) return;
  limits::requireMemory(3 * bytes, "the new text", "Use fewer rows or shorter text.");
}

/// Empty where missing.
std::string_view labelAt(const Column& texts, Row row) {
  const double code = texts.number(row);
  return isMissing(code) ? std::string_view() : texts.labels()[static_cast<std::size_t>(code)];
}

}  // namespace

void TextBuilder::add(std::optional<std::string_view> text) {
  if (!text) return codes_.push_back(-1);
  requireRoomForText(static_cast<double>(labels().bytes() + text->size()));
  codes_.push_back(appended_ ? appended_->append(*text) : dictionary_.add(*text));
  if (++known_ == trialTexts && labels().size() > trialTexts - fewRepeats) appended_ = std::move(dictionary_).finish();
}

Column TextBuilder::finish() && {
  Labels labels = appended_ ? std::move(*appended_) : std::move(dictionary_).finish();
  return Column::ofCodes(std::move(codes_), std::make_shared<const Labels>(std::move(labels)));
}

Column TextBuilder::inPieces(std::size_t count, FunctionRef<void(Row, Row, TextBuilder&)> add) {
  std::atomic<std::uint64_t> bytes = 0;
  std::vector<TextBuilder> pieces = parallelPieces(count, rowsPerPiece, [&](Row begin, Row end) {
    TextBuilder piece;
    piece.codes_.reserve(end - begin);
    add(begin, end, piece);
    requireRoomForText(static_cast<double>(bytes += piece.labels().bytes()));
    return piece;
  });
  if (pieces.size() == 1) return std::move(pieces.front()).finish();

  TextBuilder whole;
  if (std::ranges::any_of(pieces, [](const TextBuilder& piece) { return piece.appended_.has_value(); })) {
    whole.appended_.emplace();
  }
  whole.codes_.reserve(count);
  for (TextBuilder& piece : pieces) {
    const Labels& labels = piece.labels();
    std::vector<std::int32_t> newCodes(labels.size() + 1, -1);
    for (std::size_t code = 0; code < labels.size(); ++code) {
      newCodes[code + 1] =
          whole.appended_ ? whole.appended_->append(labels[code]) : whole.dictionary_.add(labels[code]);
    }
    for (const std::int32_t code : piece.codes_) whole.codes_.push_back(newCodes[code + 1]);
    piece = {};
  }
  return std::move(whole).finish();
}

void TextBuilder::requireRoomFor(double bytes) {
  if (bytes <= limits::cellBytes) return;
  fail(Fault::tooLarge, "a cell would hold {} of text, and the limit is {}.", byteSize(bytes),
       byteSize(limits::cellBytes));
}

std::vector<std::string> textsOf(const Column& column) {
  std::vector<std::string> texts(column.size());
  for (Row row = 0; row < texts.size(); ++row) texts[row] = column.text(row);
  return texts;
}

Column asText(const Column& column) {
  return column.type() == ColumnType::text ? column : joinedTexts({&column, 1}, "");
}

Column convertedTexts(const Column& texts, FunctionRef<void(std::string&)> convert) {
  TextBuilder converted;
  convertInBatches(
      texts.size(), [&](Row row) { return labelAt(texts, row); }, convert,
      [&](Row row, std::string_view text) {
        converted.add(text.empty() && texts.isMissing(row) ? std::nullopt : std::optional(text));
      });
  return std::move(converted).finish();
}

bool isPlainlySpaced(const Labels& labels) {
  for (std::size_t code = 0; code < labels.size(); ++code) {
    if (labels[code].empty() || labels[code].front() == ' ' || labels[code].back() == ' ') return false;
  }
  const std::string_view all = labels.joined();
  unsigned odd = !all.empty() && all[0] < ' ' ? 1 : 0;
  for (std::size_t at = 1; at < all.size(); ++at) odd |= all[at] < (all[at - 1] == ' ' ? ' ' + 1 : ' ') ? 1 : 0;
  return odd == 0 && isAscii(all);
}

Column trimmedTexts(const Column& texts) { return splitTexts(texts, "", 1).front(); }

Column joinedTexts(std::span<const Column> columns, std::string_view separator) {
  return TextBuilder::inPieces(columns.front().size(), [&](Row begin, Row end, TextBuilder& joined) {
    std::string text;
    for (Row row = begin; row < end; ++row, text.clear()) {
      bool any = false;
      for (const Column& column : columns) {
        if (column.isMissing(row)) continue;
        if (std::exchange(any, true)) text += separator;
        column.type() == ColumnType::text ? text += column.label(row) : text += column.text(row);
        TextBuilder::requireRoomFor(static_cast<double>(text.size()));
      }
      joined.add(any ? std::optional<std::string_view>(text) : std::nullopt);
    }
  });
}

std::vector<Column> splitTexts(const Column& texts, std::string_view separator, std::size_t count) {
  std::vector<std::string_view> rests(texts.size());
  std::vector<Column> parts(count);
  for (std::size_t part = 0; part < count; ++part) {
    parts[part] = TextBuilder::inPieces(texts.size(), [&](Row begin, Row end, TextBuilder& pieces) {
      for (Row row = begin; row < end; ++row) {
        const std::string_view rest = part == 0 ? labelAt(texts, row) : rests[row];
        const std::size_t at = part + 1 < count ? rest.find(separator) : std::string_view::npos;
        pieces.addUnlessEmpty(withoutOuterSpaces(rest.substr(0, at)));
        rests[row] = at == std::string_view::npos ? "" : rest.substr(at + separator.size());
      }
    });
  }
  return parts;
}

std::size_t mostPieces(const Column& texts, std::string_view separator) {
  std::size_t most = 1;
  for (Row row = 0; row < texts.size(); ++row) {
    const std::string_view text = labelAt(texts, row);
    std::size_t pieces = 1;
    for (auto at = text.find(separator); at != text.npos; at = text.find(separator, at + separator.size())) ++pieces;
    most = std::max(most, pieces);
  }
  return most;
}

}  // namespace tw
