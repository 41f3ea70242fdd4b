// An operation is what the package's `call(name, arguments)` runs. Each file of this folder lists its own:
//
//   const Operations operations{
//       {"table.head", {"table", "count"}, [](Call& call) {
//          call.reply(call.keep(call.table().take(rowRange(0, call.get<Row>("count", 10)))));
//        }},
//   };
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include "base/archive.hpp"
#include "table/table.hpp"

namespace tw {

/// Stands, anywhere in a reply, for a resource or a typed array.
struct Reference {
  std::string_view kind;
  std::uint32_t id = 0;
  bool isArray = false;

  void fields(Archive& archive);
};

/// The name of the typed array that holds elements of this type.
template <class T>
constexpr std::string_view arrayKind() {
  if constexpr (std::is_floating_point_v<T>) return sizeof(T) == 4 ? "f32" : "f64";
  if constexpr (sizeof(T) == 4) return std::is_signed_v<T> ? "i32" : "u32";
  static_assert(sizeof(T) != 2);
  return sizeof(T) == 1 ? "u8" : "i64";
}

/// Bytes, and whatever keeps them alive.
struct Buffer {
  std::shared_ptr<void> owner;
  std::span<std::byte> bytes;
};

/// Frees a resource that `Call::keep` made.
void release(std::uint32_t id);

/// The arguments and the reply of one operation. An argument that is null counts as left out.
class Call {
 public:
  Call(const Json& arguments, std::span<const Buffer> inputs, Json& reply, std::vector<Buffer>& outputs)
      : arguments_(arguments), inputs_(inputs), reply_(reply), outputs_(outputs) {}
  /// Frees the resources of a reply that was never delivered.
  ~Call();
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  bool has(std::string_view name) const;
  /// An argument as it came; null where it was left out.
  const Json& json(std::string_view name) const;

  /// An argument of any type that an Archive loads. It is required, unless it is a `std::optional`.
  template <class T>
  T get(std::string_view name) const {
    T value{};
    load(name, [&](Archive& archive) { archive.transfer(value); });
    return value;
  }

  template <class T>
  T get(std::string_view name, T fallback) const {
    return has(name) ? get<T>(name) : std::move(fallback);
  }

  /// An argument that is a resource. `kind` is its name for the user: "recipe".
  template <class T>
  T& resource(std::string_view name, std::string_view kind) const {
    return *static_cast<T*>(find(json(name), name, typeid(T), kind));
  }

  const Table& table(std::string_view name = "table") const { return resource<Table>(name, "table"); }
  std::vector<Table> tables(std::string_view name) const;

  /// An argument that is a typed array. It lasts until the operation ends.
  template <class T>
  std::span<const T> input(std::string_view name) const {
    return inputAt<T>(json(name));
  }

  /// The same for one that stands inside an argument.
  template <class T>
  std::span<const T> inputAt(const Json& place) const {
    const auto bytes = bytesAt(place);
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }

  /// Keeps `value` until JavaScript disposes of it. `kind` chooses its class there.
  template <class T>
  Reference keep(std::string_view kind, T value) {
    return share(kind, std::make_shared<T>(std::move(value)));
  }

  template <class T>
  Reference share(std::string_view kind, std::shared_ptr<T> value) {
    return addResource(kind, std::move(value), typeid(T));
  }

  Reference keep(Table table) { return keep("table", std::move(table)); }

  /// Hands a vector or a string to JavaScript as a typed array.
  template <class Container>
  Reference output(Container values) {
    const auto owner = std::make_shared<Container>(std::move(values));
    outputs_.push_back({owner, std::as_writable_bytes(std::span(*owner))});
    return {arrayKind<typename Container::value_type>(), static_cast<std::uint32_t>(outputs_.size() - 1), true};
  }

  /// Sets the result to anything that an Archive saves.
  template <class T>
  void reply(const T& value) {
    save(value, reply_);
  }

  /// Sets one member of the result.
  template <class T>
  void reply(std::string_view name, const T& value) {
    Archive::saving(reply_)(name, const_cast<T&>(value));
  }

  /// Sets one member of the result to the value that this JSON text spells.
  void replyParsed(std::string_view name, std::string_view text);

  bool madeReferences() const { return !kept_.empty() || !outputs_.empty(); }
  void markDelivered() { kept_.clear(); }

 private:
  void load(std::string_view name, FunctionRef<void(Archive&)> transfer) const;
  static void* find(const Json& place, std::string_view name, const std::type_info& type, std::string_view kind);
  std::span<const std::byte> bytesAt(const Json& place) const;
  Reference addResource(std::string_view kind, std::shared_ptr<void> value, const std::type_info& type);

  const Json& arguments_;
  std::span<const Buffer> inputs_;
  Json& reply_;
  std::vector<Buffer>& outputs_;
  std::vector<std::uint32_t> kept_;
};

struct Operation {
  std::string_view name;
  /// Any other argument is refused as an unknown option, with the nearest of these suggested.
  std::vector<std::string> arguments;
  void (*run)(Call&);
};

/// A constant of this type makes its operations known.
struct Operations {
  Operations(std::initializer_list<Operation> operations);

  /// The operation of this name, if it takes these arguments.
  static const Operation& find(std::string_view name, const Json& arguments);
};

}  // namespace tw
