#pragma once

#include "model/execution/binding.h"
#include "model/expr/evaluator.h"
#include "model/source/batch.h"

namespace rowgate {

/// Lazily parses and caches the typed columns of the current batch. Owned by one worker.
class BatchColumns final : public ColumnProvider {
public:
    BatchColumns(const Suite& suite, const Binding& binding)
        : suite_(suite), binding_(binding), vectors_(suite.fields.size()) {}

    void setBatch(const Batch& batch) {
        batch_ = &batch;
        parsed_.assign(vectors_.size(), false);
    }

    [[nodiscard]] std::size_t getRowCount() const override { return batch_->getRows().size(); }

    const Vector& getColumn(std::size_t index) override {
        if (!parsed_[index]) {
            batch_->readColumn(binding_.getPosition(index), suite_.read.trim, vectors_[index]);
            parseCells(vectors_[index], suite_.fields[index].format);
            parsed_[index] = true;
        }
        return vectors_[index];
    }

private:
    const Suite& suite_;
    const Binding& binding_;
    const Batch* batch_ = nullptr;
    std::vector<Vector> vectors_;
    std::vector<bool> parsed_;
};

}  // namespace rowgate
