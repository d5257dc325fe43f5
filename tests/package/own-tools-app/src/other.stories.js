export default { title: 'Other' };

export const Other = {
  render() {
    throw new Error("visualTests() ran one of the app's other stories.");
  },
};
