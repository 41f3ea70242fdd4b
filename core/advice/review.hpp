#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "advice/advise.hpp"
#include "advice/subject.hpp"
#include "table/edit.hpp"

namespace tw {

using Subjects = std::vector<Subject*>;

/// The findings so far, and the table as their steps would leave it.
class Review {
 public:
  Review(const Table& table, std::vector<DoneStep> done);

  std::size_t rowCount() const { return rows_.rowCount(); }
  /// A table with no columns, which knows the rows' lines and how the file was read.
  const Table& rows() const { return rows_; }
  void keepRows(std::vector<Row> kept);

  /// The columns that are left, of which `holds` is true.
  Subjects columns(FunctionRef<bool(const Subject&)> holds);
  /// The same without the target and the ids.
  Subjects features(FunctionRef<bool(const Subject&)> holds);
  Subject* target() const { return target_; }

  /// Names for new columns, beside the columns that are left.
  FreshNames freshNames() const;

  /// Whether a step whose name starts so made the table; given a column, one that worked on it.
  bool hasDone(std::string_view step, std::string_view column = {}) const;

  /// Adds a finding about `subjects`, if there are any. Its steps are led by those that it builds on.
  void add(Finding finding, const Subjects& subjects);
  /// The same for a finding of one step, which changes their cells and does no more when it is repeated.
  void addMend(Finding finding, const Subjects& subjects);
  /// The same for a finding that is mended by dropping them.
  void addDrop(Finding finding, const Subjects& subjects);

  std::vector<Finding> findings() && { return std::move(findings_); }

 private:
  std::vector<AdvisedStep> groundworkFor(const Subjects& subjects) const;

  Table rows_;
  std::vector<Subject> subjects_;
  Subject* target_ = nullptr;
  std::vector<DoneStep> done_;
  std::vector<AdvisedStep> mends_;
  std::vector<Finding> findings_;
};

std::vector<std::string> namesOf(const Subjects& subjects);

/// "Age", or "3 columns".
std::string inBrief(const Subjects& subjects);

/// "Age has", or "Age and Fare have".
std::string withVerb(const Subjects& subjects, std::string_view singular, std::string_view plural);

/// Each column's name with its evidence: "Age (177 cells), Fare (2 cells) and 4 more".
std::string withEvidence(const Subjects& subjects, FunctionRef<std::string(const Subject&)> evidence);

/// "20%", "0.2%".
std::string percentOf(std::size_t part, std::size_t whole);

}  // namespace tw
