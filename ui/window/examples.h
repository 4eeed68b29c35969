#pragma once

#include <QCoreApplication>
#include <vector>

#include "model/base/file.h"

namespace rowgate::ui {

/// A suite and its tables, bundled with the designer.
struct Example {
    Q_DECLARE_TR_FUNCTIONS(Example)
public:
    QString directory;
    QString title;
    QString description;

    static std::vector<Example> getAll();

    /// Copies missing files to the user's documents directory and returns the suite's path. May throw.
    [[nodiscard]] Path extractFiles() const;
};

}  // namespace rowgate::ui
