// Text and boolean columns.
#include "csv/decoding.hpp"
#include "table/packer.hpp"

namespace tw {
namespace {

using MissingTest = FunctionRef<bool(std::string_view)>;

Column textsOf(Packer codes, Labels labels) {
  return Column({.type = ColumnType::text,
                 .values = std::move(codes).finish(),
                 .labels = std::make_shared<const Labels>(std::move(labels))});
}

/// The labels that repeat, once each; none where most stand only once, as with ids and free text.
std::optional<Column> codedTexts(Strips strips, MissingTest isMissing) {
  constexpr std::size_t trial = 32'768;
  Dictionary dictionary;
  std::vector<std::int32_t> kept;  // Each code of the dictionary, or `Strip::empty` for a marker.
  Packer codes(cellCount(strips));
  Decoder decoder;
  std::size_t seen = 0;
  for (const Strip& strip : strips) {
    if (seen > trial && kept.size() > seen / 2) return std::nullopt;
    const std::span<std::int32_t> meanings = decoder.meaningsFor(strip);
    if (strip.labels) dictionary.add(*strip.labels, meanings);
    for (std::size_t code = kept.size(); code < dictionary.labels().size(); ++code)
      kept.push_back(isMissing(dictionary.labels()[code]) ? Strip::empty : static_cast<std::int32_t>(code));
    for (std::int32_t& code : meanings) code = kept[code];
    seen += meanings.size();
    codes.append(decoder.decode(strip));
  }
  return textsOf(std::move(codes), std::move(dictionary).finish());
}

Column joinedTexts(Strips strips, MissingTest isMissing) {
  std::size_t byteCount = 0;
  std::size_t labelCount = 0;
  for (const Strip& strip : strips) {
    byteCount += strip.labels ? strip.labels->joined().size() : 0;
    labelCount += strip.labelCount();
  }
  std::string bytes;
  bytes.reserve(byteCount);
  std::vector<std::uint32_t> offsets(labelCount + 1);
  Packer codes(cellCount(strips));
  Decoder decoder;
  std::int32_t next = 0;
  std::uint32_t end = 0;
  for (const Strip& strip : strips) {
    const std::span<std::int32_t> meanings = decoder.meaningsFor(strip);
    for (std::size_t code = 0; code < meanings.size(); ++code) {
      const std::string_view text = (*strip.labels)[code];
      meanings[code] = isMissing(text) ? Strip::empty : next;
      offsets[++next] = end += text.size();
    }
    if (strip.labels) bytes += strip.labels->joined();
    codes.append(decoder.decode(strip));
  }
  return textsOf(std::move(codes), Labels(std::move(bytes), std::move(offsets), false));
}

}  // namespace

std::optional<Column> booleanColumn(Strips strips, LabelReader<bool> read) {
  Packer values(cellCount(strips));
  Decoder decoder;
  for (const Strip& strip : strips) {
    const std::span<std::int32_t> meanings = decoder.meaningsFor(strip);
    for (std::size_t code = 0; code < meanings.size(); ++code) {
      bool value = false;
      const Meaning meaning = read((*strip.labels)[code], value);
      if (meaning == Meaning::misfit) return std::nullopt;
      meanings[code] = meaning == Meaning::missing ? Strip::empty : static_cast<std::int32_t>(value);
    }
    values.append(decoder.decode(strip));
  }
  return Column({.type = ColumnType::boolean, .values = std::move(values).finish()});
}

Column textColumn(Strips strips, MissingTest isMissing) {
  std::optional<Column> coded = codedTexts(strips, isMissing);
  return coded ? std::move(*coded) : joinedTexts(strips, isMissing);
}

}  // namespace tw
