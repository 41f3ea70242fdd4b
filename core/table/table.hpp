#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/column.hpp"
#include "table/lineage.hpp"

namespace tw {

/// What a column is to the steps of a recipe. It stays with the column through renames.
enum class Role : std::uint8_t {
  feature,
  target,
  verdict,  ///< A flag or a score that a step added, and that no step predicts from by default.
};

/// A column with its name.
struct Field {
  std::string name;
  Column cells;
  Role role = Role::feature;
  /// Names the category that this column and its siblings encode. A made-up row takes all of them from one real row.
  std::string encodes = {};
  /// Stands in, with missing cells, for a target that a new table lacks. It is dropped after the last step.
  bool standIn = false;

  /// A new column computed from this one.
  Field child(std::string childName, Column childCells, Role childRole = Role::feature) const {
    return {.name = std::move(childName), .cells = std::move(childCells), .role = childRole, .standIn = standIn};
  }
};

/// Immutable named columns of equal length. Copying one costs nothing.
class Table {
 public:
  Table() : Table({}, Lineage()) {}
  /// The names differ, and every column has the lineage's rows.
  Table(std::vector<Field> fields, Lineage lineage);
  /// A table with no file behind it.
  explicit Table(const std::vector<Field>& fields);
  /// A table as it is first made, whose cells `source` keeps.
  static Table ofSource(std::vector<Field> fields, Source source);

  std::size_t rowCount() const { return lineage_.rowCount(); }
  std::size_t columnCount() const { return fields().size(); }
  const std::vector<Field>& fields() const { return body_->fields; }
  const Lineage& lineage() const { return lineage_; }
  std::vector<std::string> names() const;

  std::optional<std::size_t> find(std::string_view name) const;

  // These fail on an unknown name, and suggest the nearest.
  std::size_t indexOf(std::string_view name) const;
  const Field& field(std::string_view name) const { return fields()[indexOf(name)]; }
  const Column& operator[](std::string_view name) const { return field(name).cells; }
  std::vector<Column> columns(std::span<const std::string> names) const;

  /// The column whose role is the target, or null.
  const Field* target() const;

  /// The same table with `name` as its target; or with none.
  Table withTarget(const std::optional<std::string>& name) const;

  /// The same rows with other columns.
  Table withFields(std::vector<Field> fields) const { return {std::move(fields), lineage_}; }

  /// The given rows. No cell is copied.
  Table take(std::vector<Row> rows) const;

 private:
  struct Body {
    std::vector<Field> fields;
    Dictionary names;
  };

  std::shared_ptr<const Body> body_;
  Lineage lineage_;
};

}  // namespace tw
