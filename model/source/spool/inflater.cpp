#include "model/source/spool/inflater.h"

#include <isa-l/igzip_lib.h>

#include <cstring>
#include <utility>

namespace rowgate {

Inflater::Inflater(Wrapping wrapping, std::function<std::size_t(std::span<char>)> readInput)
    : wrapping_(wrapping),
      readInput_(std::move(readInput)),
      compressed_(std::size_t{256} << 10U),
      state_(std::make_unique<inflate_state>()) {
    isal_inflate_init(state_.get());
    state_->crc_flag = wrapping == Wrapping::Gzip ? ISAL_GZIP : ISAL_GZIP_NO_HDR;
}

Inflater::~Inflater() = default;

bool Inflater::refill() {
    if (state_->avail_in > 0) return true;
    state_->next_in = reinterpret_cast<std::uint8_t*>(compressed_.data());
    state_->avail_in = static_cast<std::uint32_t>(readInput_(compressed_));
    return state_->avail_in > 0;
}

bool Inflater::startNextMember() {
    // A tape or block device pads the file with zeros.
    while (refill() && *state_->next_in == 0) {
        ++state_->next_in;
        --state_->avail_in;
    }
    if (state_->avail_in == 0) return false;
    // ISA-L fails on a header that is split between two buffers. Its extra field alone may take 64 KB.
    constexpr std::size_t maxHeaderSize = std::size_t{72} << 10U;
    std::uint8_t* input = state_->next_in;
    std::size_t size = state_->avail_in;
    if (size < maxHeaderSize && !isInputExhausted_) {
        input = static_cast<std::uint8_t*>(std::memmove(compressed_.data(), input, size));
        const std::size_t count = readInput_(std::span(compressed_).subspan(size));
        isInputExhausted_ = count == 0;
        size += count;
    }
    isal_inflate_reset(state_.get());
    state_->crc_flag = ISAL_GZIP;
    state_->next_in = input;
    state_->avail_in = static_cast<std::uint32_t>(size);
    return true;
}

std::optional<std::size_t> Inflater::read(std::span<char> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const bool hasInput = refill();
        // Gzip files may be concatenated.
        if (state_->block_state == ISAL_BLOCK_FINISH && (wrapping_ == Wrapping::None || !startNextMember())) break;
        state_->next_out = reinterpret_cast<std::uint8_t*>(buffer.data() + filled);
        state_->avail_out = static_cast<std::uint32_t>(buffer.size() - filled);
        if (isal_inflate(state_.get()) < 0) return {};
        const std::size_t previousSize = std::exchange(filled, buffer.size() - state_->avail_out);
        if (!hasInput && filled == previousSize && state_->block_state != ISAL_BLOCK_FINISH) return {};
    }
    return filled;
}

std::uint32_t Inflater::getChecksum() const {
    return state_->crc;
}

}  // namespace rowgate
