#include "csv/options.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "base/json_value.hpp"
#include "csv/cursor.hpp"

namespace tw {
namespace {

/// Calls `visit(name, member, what it must be)` for each option.
template <class Options, class Visit>
void forEachOption(Options& options, const Visit& visit) {
  constexpr auto count = "a whole number, 0 or more";
  constexpr auto flag = "true or false";
  visit("encoding", options.encoding, "a name such as 'windows-1252'");
  visit("delimiter", options.delimiter, "text");
  visit("quote", options.quote, "text");
  visit("escape", options.escape, "text");
  visit("skipRows", options.skipRows, count);
  visit("header", options.header, "true, false or a number of rows");
  visit("unitRows", options.unitRows, count);
  visit("footerRows", options.footerRows, count);
  visit("maxRows", options.maxRows, count);
  visit("keepBlankRows", options.keepBlankRows, flag);
  visit("keepBlankColumns", options.keepBlankColumns, flag);
  visit("mendRows", options.mendRows, flag);
  visit("escapeFormulas", options.escapeFormulas, flag);
  visit("trim", options.trim, "true or false, for all columns or by column");
  visit("decimal", options.decimal, "'.' or ',', for all columns or by column");
  visit("dateOrder", options.dateOrder, "'dmy' or 'mdy', for all columns or by column");
  visit("missing", options.missing, "a list of texts, for all columns or by column");
  visit("types", options.types, "'number', 'text', 'boolean' or 'date', for all columns or by column");
  visit("detected", options.detected, "a list of options");
  visit("ambiguous", options.ambiguous, "a list of columns");
}

template <class T>
void load(const Json& given, T& member) {
  Archive::loading(given).transfer(member);
}

template <class T>
void load(const Json& given, PerColumn<T>& member) {
  given.is_object() ? load(given, member.named) : load(given, member.all);
}

template <class T>
void record(const T& member, Json& into) {
  save(member, into);
}

template <class T>
void record(const PerColumn<T>& member, Json& into) {
  member.named.empty() ? save(member.all, into) : save(member.named, into);
}

/// Markers may be given as one text, and as numbers.
Json markerTexts(const Json& given) {
  if (given.is_object()) {
    Json byColumn = Json::object();
    for (const auto& [column, markers] : given.items())
      byColumn[column] = markers.is_object() ? markers : markerTexts(markers);
    return byColumn;
  }
  Json texts = given.is_array() ? given : Json::array({given});
  for (Json& marker : texts) {
    if (marker.is_number()) marker = jsonText(marker);
  }
  return texts;
}

Json normalised(std::string_view name, const Json& given) {
  if (name == "header" && given.is_boolean()) return given.get<bool>() ? 1 : 0;
  return name == "missing" ? markerTexts(given) : given;
}

bool isMark(std::string_view text) { return text.size() == 1 && text[0] != 0 && !isLineEnd(text[0]); }

void requireDialect(const ReadOptions& options) {
  if (options.delimiter && (!isMark(*options.delimiter) || options.delimiter == options.quote.value_or("\""))) {
    fail(Fault::badOption,
         "The option delimiter must be one ASCII character other than the quote, such as ';' or a tab, and not {}.",
         inQuotes(*options.delimiter));
  }
  if (options.quote && *options.quote != "\"" && *options.quote != "'" && !options.quote->empty()) {
    fail(Fault::badOption, "The option quote must be a double quote, an apostrophe or, for none, '', and not {}.",
         inQuotes(*options.quote));
  }
  if (options.escape && *options.escape != "\\" && *options.escape != "\"" && *options.escape != "'") {
    fail(Fault::badOption, "The option escape must be a backslash or, where quotes are doubled, the quote, and not {}.",
         inQuotes(*options.escape));
  }
}

}  // namespace

bool ReadOptions::wasDetected(std::string_view option) const {
  return std::ranges::find(detected, option) != detected.end();
}

ReadOptions parseReadOptions(const Json& given) {
  ReadOptions options;
  if (given.is_null()) return options;
  if (!given.is_object())
    fail(Fault::badOption, "The options of reading must be an object, such as {{ delimiter: ';' }}.");
  std::vector<std::string> known;
  forEachOption(options, [&](std::string_view name, auto& member, std::string_view wanted) {
    known.emplace_back(name);
    const auto found = given.find(name);
    if (found == given.end() || found->is_null()) return;
    try {
      load(normalised(name, *found), member);
    } catch (const Error&) {
      fail(Fault::badOption, "The option {} must be {}, and not {:.60}.", name, wanted, jsonText(*found));
    }
  });
  for (const auto& item : given.items()) {
    if (std::ranges::find(known, item.key()) != known.end()) continue;
    fail(Fault::unknownOption, "There is no reading option {}. {}", inQuotes(item.key()),
         suggestion(item.key(), known));
  }
  requireDialect(options);
  return options;
}

std::string readOptionsText(const ReadOptions& options) {
  Json saved;
  forEachOption(options, [&](std::string_view name, const auto& member, std::string_view) {
    Json value;
    record(member, value);
    if (!value.is_null()) saved[name] = std::move(value);
  });
  if (options.header <= 1U) saved["header"] = options.header == 1U;
  return jsonText(saved);
}

ReadOptions recordedOptions(std::string_view reading) { return parseReadOptions(Json::parse(reading)); }

ReadOptions optionsFollowing(std::string_view reading, const Json& changes) {
  Json given = Json::parse(reading);
  if (given.is_null() || !changes.is_object()) {
    ReadOptions options = parseReadOptions(changes);
    options.followsFirstBatch = false;
    return options;
  }
  const auto earlier = std::make_shared<const ReadOptions>(parseReadOptions(given));
  for (const std::string& option : earlier->detected) given.erase(option);
  for (const char* option : {"detected", "ambiguous", "maxRows"}) given.erase(option);
  given.update(changes);
  ReadOptions options = parseReadOptions(given);
  options.precedent = earlier;
  return options;
}

void requireSameMeaning(const std::string& column, const ReadOptions& earlier, const ReadOptions& now) {
  const auto require = [&](std::string_view option, const auto& before, const auto& after) {
    if (!before || !after || before == after) return;
    fail(Fault::badData,
         "column {} can be read either way, and was read with the {} '{}' here but '{}' at fit. Read the file with "
         "recipe.readCsv; or, if '{}' is right, give it for this column by name in the option {}.",
         inQuotes(column), option == "decimal" ? "decimal mark" : "date order", nameOf(*after), nameOf(*before),
         nameOf(*after), option);
  };
  const std::optional<ColumnType> type = now.types.of(column);
  if (type == ColumnType::number) require("decimal", earlier.decimal.of(column), now.decimal.of(column));
  if (type == ColumnType::date) require("dateOrder", earlier.dateOrder.of(column), now.dateOrder.of(column));
}

}  // namespace tw
