for (const value of [1, 2, 3]) console.log(`${2 * value}`);
