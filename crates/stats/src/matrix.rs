//! Symmetric systems of equations that may have many solutions.

/// A sum of unknowns, each as its index and its factor.
pub type Terms = [(usize, f64)];

pub fn total(terms: &Terms, values: &[f64]) -> f64 {
    terms.iter().map(|&(index, factor)| factor * values[index]).sum()
}

pub fn dense(terms: &Terms, size: usize) -> Vec<f64> {
    let mut vector = vec![0.0; size];
    terms.iter().for_each(|&(index, factor)| vector[index] += factor);
    vector
}

/// A large fit spends its time here. Several sums side by side need not wait for each other.
pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    const LANES: usize = 8;
    let length = left.len().min(right.len());
    let [(left, left_rest), (right, right_rest)] = [left, right].map(|side| side[..length].as_chunks::<LANES>());
    let add = |sums: [f64; LANES], (left, right): (&[f64; LANES], &[f64; LANES])| {
        std::array::from_fn(|lane| sums[lane] + left[lane] * right[lane])
    };
    let rest = left_rest.iter().zip(right_rest).map(|(left, right)| left * right);
    left.iter().zip(right).fold([0.0; LANES], add).into_iter().chain(rest).sum()
}

/// The lower triangle of a positive semi-definite matrix.
pub struct Matrix(Vec<Vec<f64>>);

impl Matrix {
    pub fn diagonal(size: usize, value: f64) -> Self {
        Self((0..size).map(|row| [vec![0.0; row], vec![value]].concat()).collect())
    }

    /// Adds the outer product of some terms with themselves.
    pub fn add_square(&mut self, terms: &Terms, weight: f64) {
        for &(row, left) in terms {
            for &(column, right) in terms.iter().filter(|&&(column, _)| column <= row) {
                self.0[row][column] += weight * left * right;
            }
        }
    }

    /// Cholesky's method. An unknown that depends on earlier ones, to within the tolerance, gets a zero pivot.
    pub fn factor(self, tolerance: f64) -> Factor {
        let mut rows = self.0;
        for index in 0..rows.len() {
            let (earlier, rest) = rows.split_at_mut(index);
            let row = &mut rest[0];
            forward(earlier, row);
            let pivot = row[index] - dot(&row[..index], &row[..index]);
            row[index] = if pivot > tolerance * row[index] { pivot.sqrt() } else { 0.0 };
        }
        Factor(rows)
    }
}

pub struct Factor(Vec<Vec<f64>>);

impl Factor {
    /// The solution in which the dependent unknowns are zero.
    pub fn solve(&self, mut vector: Vec<f64>) -> Vec<f64> {
        forward(&self.0, &mut vector);
        backward(&self.0, &mut vector);
        vector
    }

    /// The product of a vector with its solution, which takes only half the work of solving.
    pub fn inverse_square(&self, mut vector: Vec<f64>) -> f64 {
        forward(&self.0, &mut vector);
        dot(&vector, &vector)
    }

    /// A basis of the directions that the matrix does not see.
    pub fn null_space(&self) -> Vec<Vec<f64>> {
        let direction = |(index, row): (usize, &Vec<f64>)| {
            let mut vector = row.clone();
            backward(&self.0[..index], &mut vector);
            vector[index] = -1.0;
            vector.resize(self.0.len(), 0.0);
            vector
        };
        self.0.iter().enumerate().filter(|&(index, row)| row[index] == 0.0).map(direction).collect()
    }
}

fn over(value: f64, pivot: f64) -> f64 {
    if pivot == 0.0 { 0.0 } else { value / pivot }
}

fn forward(rows: &[Vec<f64>], vector: &mut [f64]) {
    for (index, row) in rows.iter().enumerate() {
        vector[index] = over(vector[index] - dot(&row[..index], vector), row[index]);
    }
}

fn backward(rows: &[Vec<f64>], vector: &mut [f64]) {
    for (index, row) in rows.iter().enumerate().rev() {
        let value = over(vector[index], row[index]);
        vector[index] = value;
        vector.iter_mut().zip(&row[..index]).for_each(|(earlier, factor)| *earlier -= factor * value);
    }
}
