// Langium's generator calls Object.groupBy, which Node 20 lacks. What it generates does not.
Object.groupBy ??= (items, keyOf) => {
  const groups = Object.create(null);
  for (const item of items) (groups[keyOf(item)] ??= []).push(item);
  return groups;
};
