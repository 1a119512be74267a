//! Positions, moves, endings and notation of chess and Chaturang.
