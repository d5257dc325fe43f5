declare module 'virtual:public-types' {
  const types: Record<string, import('./public-types').PublicType>;
  export default types;
}
