#pragma once

#include <string>
#include <vector>

#include "steps/step.hpp"

namespace tw {

/// A step that chooses at fit which columns to drop. A new table may lack them.
class ColumnFilter : public Step {
 public:
  void state(Archive& archive) final { archive("dropped", dropped_); }
  void learn(const Table& table, Run& run) final;
  Table apply(const Table& table, Run& run) const final;

 protected:
  /// For each of `columns`, why it goes, to follow its name in a sentence: "is constant". Empty where it stays.
  virtual std::vector<std::string> faultsOf(const Table& table) const = 0;

 private:
  struct Dropped {
    std::string name;
    std::string fault;

    void fields(Archive& archive) {
      archive("name", name);
      archive("fault", fault);
    }
  };

  std::vector<Dropped> dropped_;
};

}  // namespace tw
