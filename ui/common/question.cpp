#include "ui/common/question.h"

#include <QMessageBox>
#include <QPushButton>

#include "ui/common/theme.h"

namespace rowgate::ui {

void askQuestion(QWidget* parent, const QString& question, const std::vector<QuestionAnswer>& answers) {
    auto* box = new QMessageBox(QMessageBox::Question, "Rowgate", {}, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setIconPixmap(getStatusIcon(StatusColor::Accent).pixmap(36));
    for (const auto& [label, action, isDestructive] : answers) {
        QPushButton* button =
            box->addButton(label, isDestructive ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
        if (box->defaultButton() == nullptr && !isDestructive) box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, parent, action, Qt::QueuedConnection);
    }
    if (box->defaultButton() == nullptr) box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

}  // namespace rowgate::ui
