#include "steps/options.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_value.hpp"

namespace tw {

constexpr auto namesOf(OptionKind) {
  return std::to_array<std::string_view>(
      {"boolean", "integer", "number", "text", "choice", "value", "column", "formula", "columns"});
}

constexpr auto namesOf(OptionShape) { return std::to_array<std::string_view>({"one", "list", "map", "mapOfLists"}); }

namespace {

/// Bounds this far out come from the member's type, and are not worth a mention.
bool isStated(const std::optional<double>& bound) { return bound && std::abs(*bound) < 2e9; }

bool isOneOrMany(const Json& given, FunctionRef<bool(const Json&)> accepts) {
  return given.is_array() ? std::all_of(given.begin(), given.end(), accepts) : accepts(given);
}

bool isAmong(const Json& given, std::span<const std::string_view> names) {
  return given.is_string() && std::ranges::count(names, given.get_ref<const std::string&>()) > 0;
}

bool isSelector(const Json& given) {
  const auto isName = [](const Json& name) { return name.is_string(); };
  const auto isType = [](const Json& name) { return isAmong(name, namesOf(ColumnType{})); };
  if (!given.is_object()) return isOneOrMany(given, isName);
  for (const auto& [key, value] : given.items()) {
    if (!(key == "type" && isOneOrMany(value, isType)) && !(key == "except" && isOneOrMany(value, isName)))
      return false;
  }
  return !given.empty();
}

std::string shown(const Json& given) {
  if (given.is_string()) return inQuotes(given.get_ref<const std::string&>());
  std::string text = jsonText(given);
  if (text.size() <= 60) return text;
  return given.is_array() ? "the list given" : "the object given";
}

}  // namespace

Option& Option::atLeast(double least) {
  atLeast_ = least;
  return *this;
}

Option& Option::above(double least) {
  atLeast_.reset();
  above_ = least;
  return *this;
}

Option& Option::atMost(double most) {
  atMost_ = most;
  return *this;
}

Option& Option::below(double most) {
  atMost_.reset();
  below_ = most;
  return *this;
}

Option& Option::length(std::size_t count) {
  length_ = count;
  return *this;
}

Option& Option::required() {
  required_ = true;
  return *this;
}

Option& Option::column() {
  kind_ = OptionKind::column;
  return *this;
}

Option& Option::formula() {
  kind_ = OptionKind::formula;
  return *this;
}

Json Option::value() const {
  Json json;
  Archive archive = Archive::saving(json);
  transfer_(archive, member_);
  return json;
}

void Option::fields(Archive& archive) {
  archive("name", name_);
  archive("help", help_);
  archive("kind", kind_);
  archive("shape", shape_);
  archive("required", required_);
  archive("length", length_);
  if (Json initial = value(); !required_ && !initial.is_null()) archive("default", initial);
  if (!choices_.empty()) archive("choices", choices_);
  if (isStated(atLeast_)) archive("atLeast", atLeast_);
  if (isStated(atMost_)) archive("atMost", atMost_);
  archive("above", above_);
  archive("below", below_);
  if (selector() == nullptr) return;
  Takes takes = selector()->takes();
  archive("takes", takes);
}

std::string Option::wanted() const {
  static constexpr std::array kinds{"true or false",
                                    "a whole number",
                                    "a number",
                                    "text",
                                    "one of",
                                    "a number, text, true, false or null",
                                    "the name of a column",
                                    "a formula, as text",
                                    "a list of column names, { type } or { except }"};
  std::string one = kinds[static_cast<std::size_t>(kind_)];
  for (const std::string_view choice : choices_) one += say("{} \"{}\"", choice == choices_.front() ? "" : ",", choice);
  std::vector<std::string> bounds;
  if (isStated(atLeast_)) bounds.push_back(say("at least {}", rounded(*atLeast_)));
  if (above_) bounds.push_back(say("above {}", rounded(*above_)));
  if (atMost_) bounds.push_back(say("at most {}", rounded(*atMost_)));
  if (below_) bounds.push_back(say("below {}", rounded(*below_)));
  if (!bounds.empty()) one += say(" that is {}", listed(bounds));
  if (shape_ == OptionShape::one) return one;
  if (shape_ == OptionShape::list)
    return say("a list of {}, each {}", length_ ? counted(*length_, "value") : "values", one);
  return say("an object of {}, each {}", shape_ == OptionShape::map ? "values" : "lists of values", one);
}

bool Option::acceptsOne(const Json& given) const {
  switch (kind_) {
    case OptionKind::boolean:
      return given.is_boolean();
    case OptionKind::integer:
    case OptionKind::number: {
      if (!given.is_number()) return false;
      const auto number = given.get<double>();
      return (kind_ == OptionKind::number || number == std::trunc(number)) && (!atLeast_ || number >= *atLeast_) &&
             (!above_ || number > *above_) && (!atMost_ || number <= *atMost_) && (!below_ || number < *below_);
    }
    case OptionKind::choice:
      return isAmong(given, choices_);
    case OptionKind::value:
      return given.is_primitive();
    case OptionKind::columns:
      return isSelector(given);
    default:
      return given.is_string();
  }
}

bool Option::accepts(const Json& given, OptionShape shape) const {
  if (shape == OptionShape::one) return acceptsOne(given);
  if (shape == OptionShape::list ? !given.is_array() || (length_ && given.size() != *length_) : !given.is_object()) {
    return false;
  }
  const OptionShape inner = shape == OptionShape::mapOfLists ? OptionShape::list : OptionShape::one;
  return std::all_of(given.begin(), given.end(), [&](const Json& each) { return accepts(each, inner); });
}

void Option::load(const Json& given) const {
  if (!accepts(given, shape_)) {
    fail(Fault::badOption, "the option \"{}\" must be {}, not {}.", name_, wanted(), shown(given));
  }
  Archive archive = Archive::loading(given);
  transfer_(archive, member_);
}

Option& Options::add(std::string_view name, std::string_view help, void* member, void (*transfer)(Archive&, void*)) {
  Option& option = options_.emplace_back();
  option.name_ = name;
  option.help_ = help;
  option.member_ = member;
  option.transfer_ = transfer;
  return option;
}

void Options::load(const Json& given) const {
  if (!given.is_object() && !given.is_null())
    fail(Fault::badOption, "the options must be an object, not {}.", shown(given));
  std::vector<std::string> names;
  names.reserve(options_.size());
  for (const Option& option : options_) names.emplace_back(option.name_);
  for (const auto& [name, value] : given.items()) {
    if (std::ranges::count(names, name) > 0) continue;
    fail(Fault::unknownOption, "there is no option {}. {}", inQuotes(name), suggestion(name, names));
  }
  for (const Option& option : options_) {
    const auto found = given.find(option.name_);
    const bool nullIsAValue =
        option.required_ && option.kind_ == OptionKind::value && option.shape_ == OptionShape::one;
    if (found != given.end() && (!found->is_null() || nullIsAValue)) {
      option.load(*found);
    } else if (option.required_) {
      fail(Fault::badOption, "the option \"{}\" is needed: {}.", option.name_, option.wanted());
    }
  }
}

void Options::save(Json& into) const {
  for (const Option& option : options_) {
    if (Json value = option.value(); !value.is_null() || option.required_) into[option.name_] = std::move(value);
  }
}

}  // namespace tw
