#pragma once

#include <array>
#include <deque>

#include "model/expr/expression.h"

namespace rowgate {

/// The columns of the current batch.
class ColumnProvider {
public:
    virtual ~ColumnProvider() = default;
    [[nodiscard]] virtual std::size_t getRowCount() const = 0;
    virtual const Vector& getColumn(std::size_t index) = 0;

    /// A vector for an intermediate result. Tests share a small pool, which stays in the CPU cache.
    Vector& acquireScratch(Type type);
    void releaseScratch(const Vector& scratch, Type type);
    void releaseAllScratch();

private:
    struct ScratchPool {
        std::deque<Vector> all;
        std::vector<Vector*> free;
    };

    /// Booleans are much smaller than other values, so they have their own pool.
    ScratchPool& getPool(Type type) { return pools_[type == Type::Boolean ? 0 : 1]; }

    std::array<ScratchPool, 2> pools_;
};

/// Evaluates an expression per batch, and defines its reference semantics. Owned by one worker.
class Evaluator {
public:
    /// `expression` must outlive the evaluator.
    static std::unique_ptr<Evaluator> create(const Expression& expression);

    virtual ~Evaluator() = default;

    /// The result is valid until the batch changes or `releaseAllScratch` is called.
    virtual const Vector& evaluate(ColumnProvider& columns) = 0;
};

}  // namespace rowgate
