//! Ids, secrets and seeds, from the system's source of randomness.

use crate::wire::Failure;

/// 32 signs, so that each carries 5 bits, and none that is easily misread.
const SIGNS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn bytes<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Failure::internal)?;
    Ok(bytes)
}

fn text<const N: usize>() -> Result<String, Failure> {
    Ok(bytes::<N>()?.iter().map(|&byte| char::from(SIGNS[usize::from(byte) % SIGNS.len()])).collect())
}

/// 60 bits.
pub fn id() -> Result<String, Failure> {
    text::<12>()
}

/// 130 bits.
pub fn secret() -> Result<String, Failure> {
    text::<26>()
}

pub fn seed() -> Result<u64, Failure> {
    bytes().map(u64::from_le_bytes)
}

/// Compares in a time that does not tell how much of a guess was right.
pub fn is_same_secret(secret: &str, guess: &str) -> bool {
    let difference = secret.bytes().zip(guess.bytes()).fold(0, |seen, (a, b)| std::hint::black_box(seen | (a ^ b)));
    secret.len() == guess.len() && difference == 0
}
