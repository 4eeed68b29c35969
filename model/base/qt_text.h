#pragma once

#include <QString>
#include <QStringDecoder>
#include <string_view>

namespace rowgate {

/// Preserves a leading U+FEFF, which `QString::fromUtf8` strips as a byte-order mark.
inline QString cellToQString(std::string_view cell) {
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(QByteArrayView(cell));
}

}  // namespace rowgate
