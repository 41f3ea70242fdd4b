// Changing the columns of a table.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "table/table.hpp"

namespace tw {

/// Hands out names that no column has. A step takes its new names at fit and saves them.
class FreshNames {
 public:
  FreshNames() = default;
  explicit FreshNames(const Table& table);

  /// `wanted`, or else `wanted_2`, `wanted_3`...
  std::string claim(std::string_view wanted);

 private:
  Dictionary taken_;
  std::map<std::string, std::size_t, std::less<>> lastSuffix_;
};

/// Gathers changes to a table's columns, each in constant time, and makes the new table once.
class TableEdit {
 public:
  explicit TableEdit(Table table);

  /// Gives a column other cells. It keeps its name, place and role.
  void set(std::string_view name, Column cells);
  void drop(std::string_view name);
  /// Puts `field` after the column `name`, and after those put there before; in its place, if that is dropped.
  void insertAfter(std::string_view name, Field field);
  void append(Field field);

  /// New columns keep their names, since later steps know them by those. An old column in their way gets a suffix.
  Table finish() &&;

 private:
  struct Place {
    std::optional<Field> old;
    std::vector<Field> added;
  };

  Table table_;
  std::vector<Place> places_;  ///< One for each column, and one for the end.
};

}  // namespace tw
