#include "model/output/html.h"

#include <QString>

#include "model/base/text.h"

namespace rowgate {

Html::Html(const Message& text)
    : markup_(QString::fromStdString(toPrintable(text.toString())).toHtmlEscaped().toStdString()) {}

Html Html::wrap(std::string_view tag, const Html& content) {
    Html element;
    element.markup_.append("<")
        .append(tag)
        .append(">")
        .append(content.markup_)
        .append("</")
        .append(tag.substr(0, tag.find(' ')))
        .append(">");
    return element;
}

}  // namespace rowgate
