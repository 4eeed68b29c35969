#pragma once

#include <QString>
#include <functional>
#include <vector>

class QWidget;

namespace rowgate::ui {

struct QuestionAnswer {
    QString label;
    std::function<void()> action;
    bool isDestructive = false;
};

/// Opens a message box with a button for each answer, and Cancel. The default is the first that is not destructive.
void askQuestion(QWidget* parent, const QString& question, const std::vector<QuestionAnswer>& answers);

}  // namespace rowgate::ui
