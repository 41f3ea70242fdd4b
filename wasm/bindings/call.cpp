#include "call.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/json_value.hpp"

namespace tw {
namespace {

using namespace std::string_view_literals;

/// The key of an object that stands for a buffer or a resource. It is the same in wasm/src/engine/call.ts.
constexpr auto referenceKey = "\0ref"sv;

struct Resource {
  std::shared_ptr<void> value;
  const std::type_info* type;
};

std::map<std::uint32_t, Resource> resources;
std::uint32_t lastId = 0;

std::map<std::string_view, Operation>& knownOperations() {
  static std::map<std::string_view, Operation> known;
  return known;
}

std::optional<std::uint32_t> referenceAt(const Json& place, std::string_view sort) {
  const auto found = place.find(referenceKey);
  if (found == place.end() || !found->contains(sort)) return std::nullopt;
  return found->at(sort).get<std::uint32_t>();
}

}  // namespace

void Reference::fields(Archive& archive) {
  Json target = isArray ? Json{{"array", kind}, {"index", id}} : Json{{"kind", kind}, {"id", id}};
  archive(referenceKey, target);
}

void release(std::uint32_t id) { resources.erase(id); }

Call::~Call() { std::ranges::for_each(kept_, release); }

bool Call::has(std::string_view name) const { return !json(name).is_null(); }

const Json& Call::json(std::string_view name) const {
  static const Json absent;
  const auto found = arguments_.find(name);
  return found == arguments_.end() ? absent : *found;
}

void Call::load(std::string_view name, FunctionRef<void(Archive&)> transfer) const {
  try {
    Archive archive = Archive::loading(json(name));
    transfer(archive);
  } catch (const Error& error) {
    if (!has(name)) fail(Fault::badOption, "The option {} is required.", inQuotes(name));
    // An archive speaks of a damaged recipe, and then of what it wanted.
    const std::string_view message = error.what();
    const std::size_t wanted = message.find("It must have");
    if (wanted == std::string_view::npos) throw;
    fail(Fault::badOption, "The option {} is not valid. {}", inQuotes(name), message.substr(wanted));
  }
}

std::vector<Table> Call::tables(std::string_view name) const {
  if (!json(name).is_array()) fail(Fault::badInput, "The argument {} must be a list of tables.", inQuotes(name));
  std::vector<Table> all;
  for (const Json& place : json(name)) all.push_back(*static_cast<Table*>(find(place, name, typeid(Table), "table")));
  return all;
}

void* Call::find(const Json& place, std::string_view name, const std::type_info& type, std::string_view kind) {
  const auto found = resources.find(referenceAt(place, "id").value_or(0));
  if (found == resources.end() || *found->second.type != type) {
    fail(Fault::badInput,
         "The argument {} must be a {} from this entry of tablewash. If it is the result of an async function, await "
         "it.",
         inQuotes(name), kind);
  }
  return found->second.value.get();
}

std::span<const std::byte> Call::bytesAt(const Json& place) const {
  const auto index = referenceAt(place, "index");
  if (!index || *index >= inputs_.size()) fail(Fault::badInput, "A typed array was expected.");
  return inputs_[*index].bytes;
}

Reference Call::addResource(std::string_view kind, std::shared_ptr<void> value, const std::type_info& type) {
  kept_.push_back(++lastId);
  resources[lastId] = {std::move(value), &type};
  return {kind, lastId};
}

void Call::replyParsed(std::string_view name, std::string_view text) {
  reply_[name] = parseJson(text, Fault::badInput, name);
}

Operations::Operations(std::initializer_list<Operation> operations) {
  for (const Operation& operation : operations) knownOperations().emplace(operation.name, operation);
}

const Operation& Operations::find(std::string_view name, const Json& arguments) {
  const auto found = knownOperations().find(name);
  if (found == knownOperations().end()) fail(Fault::badInput, "The engine has no operation {}.", inQuotes(name));
  const Operation& operation = found->second;
  for (const auto& argument : arguments.items()) {
    if (std::ranges::find(operation.arguments, argument.key()) != operation.arguments.end()) continue;
    fail(Fault::unknownOption, "There is no option {}. {}", inQuotes(argument.key()),
         suggestion(argument.key(), operation.arguments));
  }
  return operation;
}

}  // namespace tw
