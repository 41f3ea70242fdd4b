/** The chance that a row labelled 1 scores above a row labelled 0. A tie counts half. */
export function rocAuc(scores, labels) {
  const order = Uint32Array.from(scores.keys()).sort((a, b) => scores[a] - scores[b]);
  let [wins, inliers, outliers] = [0, 0, 0];
  for (let at = 0; at < order.length; ) {
    const tied = [0, 0];
    for (const score = scores[order[at]]; scores[order[at]] === score; at++) tied[labels[order[at]]]++;
    wins += tied[1] * (inliers + tied[0] / 2);
    inliers += tied[0];
    outliers += tied[1];
  }
  return wins / (inliers * outliers);
}
