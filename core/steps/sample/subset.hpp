// Steps that keep a random part of the rows.
#pragma once

#include "steps/sample/classes.hpp"

namespace tw {

class SubsetSampler : public Sampler {
 public:
  void options(Options& option) override;
  Table fit(const Table& table, Run& run) final;

 protected:
  /// The columns whose combinations keep their shares.
  virtual std::vector<std::string> strataOf(const Table& /*table*/) const { return {}; }

 private:
  std::size_t sizeFor(std::size_t rowCount) const;

  std::optional<std::uint64_t> count_;
  std::optional<double> fraction_;
  bool replace_ = false;
};

}  // namespace tw
