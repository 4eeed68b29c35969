#pragma once

#include "model/execution/run.h"

namespace rowgate {

/// Writes JUnit XML: a test suite for each table, with a case for each test and one for the verdict.
class JUnitWriter {
public:
    void addTable(const Run& run);
    /// Adds a table that has no verdict.
    void addTable(const std::string& suite, const Path& table, const Errors& errors);

    [[nodiscard]] std::string toXml() const;

private:
    struct Case {
        std::string name;
        Status status;
        std::string type;
        std::string message;
    };
    struct Table {
        std::string suite;
        std::string name;
        std::vector<Case> cases;
    };

    std::vector<Table> tables_;
};

}  // namespace rowgate
