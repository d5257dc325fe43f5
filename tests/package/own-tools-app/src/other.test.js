throw new Error("visualTests() ran one of the app's other tests.");
