#pragma once

#include <gmock/gmock.h>

#include "tests/driver/driver.h"
#include "tests/support/scratch_directory.h"
#include "ui/common/text.h"

namespace rowgate::ui::test {

using rowgate::test::Rows;
using rowgate::test::ScratchDirectory;
using testing::HasSubstr;
using testing::Not;

/// Provides a window and a temporary directory with a small table that has invalid rows.
class Designer : public testing::Test {
protected:
    static constexpr std::string_view orders =
        "id,status,amount,ordered,shipped\n"
        "A1,paid,10.50,2026-03-01,2026-03-02\n"
        "A2,paid,-3,2026-03-01,\n"
        "A3,new,n/a,2026-03-02,2026-03-01\n"
        "A1,lost,7,2026-03-02,2026-03-04\n"
        "A5,paid,120,2026-03-03,2026-03-03\n";

    static constexpr std::string_view schema =
        "table: orders.csv\ntier: silver\ngate: {max_bad_rows: 90%}\n"
        "schema:\n  columns:\n"
        "    - {name: id}\n    - {name: status}\n    - {name: amount, type: decimal}\n"
        "    - {name: ordered, type: date}\n    - {name: shipped, type: date}\n";

    Designer() { directory.writeFile("orders.csv", orders); }

    /// Opens a suite made of `schema` and `tests`.
    void openSuite(const std::string& tests = "") { user.open(directory.writeSuite(std::string(schema) + tests)); }

    [[nodiscard]] std::string getSuiteText() { return user.getContext().document.getText(); }

    /// Waits for the run and returns the failing rows of the selected test.
    [[nodiscard]] Rows getFailingRows() {
        user.waitUntilIdle();
        return user.getContext()
            .session.getRun()
            ->measurement.tests.at(user.getContext().selection.getTestIndex().value())
            .failing.getRowsFrom(0, 100);
    }

    ScratchDirectory directory;
    Driver user;
};

MATCHER_P(HasText, text, "") {  // NOLINT(readability-identifier-naming): as GoogleMock's own
    return arg.contains(text);
}

}  // namespace rowgate::ui::test

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}
