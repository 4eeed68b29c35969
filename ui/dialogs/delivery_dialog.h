#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <map>

#include "ui/document/document.h"

namespace rowgate::ui {

/// Edits the per-delivery overrides, which are not saved in the suite: params, lookups and the as-of date.
class DeliveryDialog final : public QDialog {
    Q_OBJECT

public:
    DeliveryDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    void askAboutNumber(const AmbiguousNumber& number, QLineEdit* edit);
    void addLookup(QFormLayout* form, const Lookup& lookup);

    Document& document_;
    std::map<std::string, QLineEdit*> params_;
    std::map<std::string, QLineEdit*> lookups_;
    QLineEdit* asOf_ = new QLineEdit;
};

}  // namespace rowgate::ui
