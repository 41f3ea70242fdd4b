#include "base/archive.hpp"

#include <algorithm>
#include <cmath>

#include "base/json_value.hpp"

namespace tw {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double largestExactWhole = 0x1p53;

}  // namespace

void Archive::require(bool holds, std::string_view what) const {
  if (loads() && !holds) fail(Fault::badRecipe, "the saved {} is damaged. It must have {}.", inQuotes(name_), what);
}

void Archive::transfer(bool& value) {
  require(in_->is_boolean(), "true or false");
  if (loads()) {
    value = in_->get<bool>();
  } else {
    *out_ = value;
  }
}

void Archive::transfer(double& value) {
  if (!loads()) {
    if (std::isinf(value)) {
      *out_ = value > 0 ? "Infinity" : "-Infinity";
    } else if (std::abs(value) < largestExactWhole && value == std::trunc(value)) {
      *out_ = static_cast<std::int64_t>(value);
    } else if (!std::isnan(value)) {
      *out_ = value;
    }
  } else if (in_->is_number()) {
    value = in_->get<double>();
  } else if (in_->is_null()) {
    value = std::numeric_limits<double>::quiet_NaN();
  } else {
    const std::string word = in_->is_string() ? in_->get_ref<const std::string&>() : "";
    require(word == "Infinity" || word == "-Infinity", "a number");
    value = word == "Infinity" ? infinity : -infinity;
  }
}

void Archive::transfer(float& value) {
  double wide = value;
  transfer(wide);
  if (loads()) value = static_cast<float>(wide);
}

void Archive::transfer(std::string& value) {
  require(in_->is_string(), "text");
  if (loads()) {
    value = in_->get_ref<const std::string&>();
  } else {
    *out_ = value;
  }
}

void Archive::transfer(std::string_view& constant) {
  if (!loads()) *out_ = constant;
}

void Archive::transfer(Json& value) { (loads() ? value : *out_) = loads() ? *in_ : value; }

Archive Archive::member(std::string_view name) {
  if (!loads()) {
    Json& slot = (*out_)[name];
    return {&slot, &slot, name};
  }
  const auto found = in_->find(name);
  if (found == in_->end()) require(false, inQuotes(name));
  return {&*found, nullptr, name};
}

Archive Archive::element(std::size_t index) { return {&(*in_)[index], loads() ? nullptr : &(*out_)[index], name_}; }

bool Archive::has(std::string_view name) const { return in_->contains(name); }

bool Archive::isNull() const { return in_->is_null(); }

std::size_t Archive::length(std::size_t saved) {
  require(in_->is_array(), "a list");
  if (!loads()) *out_ = Json::array_t(saved);
  return in_->size();
}

std::vector<std::string> Archive::keys() {
  require(in_->is_object(), "an object");
  if (!loads()) *out_ = Json::object();
  std::vector<std::string> names;
  for (const auto& item : in_->items()) names.push_back(item.key());
  return names;
}

double Archive::whole(double saved, double least, double most) {
  transfer(saved);
  require(saved == std::trunc(saved) && saved >= least && saved <= std::min(most, largestExactWhole),
          "a whole number within its range");
  return saved;
}

std::size_t Archive::choice(std::size_t saved, std::span<const std::string_view> names) {
  std::string name(names[saved]);
  transfer(name);
  const auto found = std::ranges::find(names, name);
  require(found != names.end(), "one of its known values");
  return found - names.begin();
}

std::string savedText(FunctionRef<void(Archive&)> save) {
  Json json;
  Archive archive = Archive::saving(json);
  save(archive);
  return jsonText(json);
}

void loadText(std::string_view text, FunctionRef<void(Archive&)> load) {
  const Json json = parseJson(text, Fault::badRecipe, "The saved text");
  Archive archive = Archive::loading(json);
  load(archive);
}

}  // namespace tw
